// What the tests of exercises share: a small exercise, servers of their own, and a course page that embeds frames.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { deflateSync } from "node:zlib";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { test as base, expect } from "./book";

export const DIST = `${import.meta.dirname}/../../dist`;

/** JSON is YAML too. */
export const exercise = (changes: object = {}) =>
  JSON.stringify({
    version: 1,
    id: "scale",
    title: "Scale up",
    setup: "kubectl create deployment web --image=nginx:1.25\nkubectl rollout status deployment/web",
    goals: [
      { title: "Three are wanted", get: "deployment/web", jsonpath: ".spec.replicas", equals: 3 },
      { title: "It is labelled", get: "deployment/web", jsonpath: ".metadata.labels.done", equals: "yes" },
    ],
    solution: `${SCALE}\n${LABEL}`,
    ...changes,
  });
export const SCALE = "kubectl scale deployment/web --replicas=3";
export const LABEL = "kubectl label deployment/web done=yes";

export const linkTo = (source: string) => `#/en/embed/link/${deflateSync(source).toString("base64url")}`;

type Place = Page | FrameLocator;

export const press = (place: Place | Locator, name: string) => place.getByRole("button", { name, exact: true }).click();
export const standing = (place: Place) => place.locator(".scoreboard").getByRole("status");

/** Waits for any replay, during which the terminal takes nothing. */
export async function run(place: Place, command: string) {
  const prompt = place.locator(".scoreboard ~ .bench:not([inert]), [data-classroom=builder] ~ * .bench").getByRole("textbox", { name: "Terminal", exact: true });
  await prompt.fill(command);
  await prompt.press("Enter");
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path());
}

export const upload = (name: string, contents: string | Buffer) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

export interface Message {
  frame: number;
  subject: string;
  height?: number;
  score?: number;
  state?: unknown;
}

/** A course's page. It notes what its frames say, sizes them, and keeps their state as a SPLICE host does. */
export const coursePage = (frames: string) => `<!doctype html><link rel="icon" href="data:,"><script>
  window.heard = [];
  addEventListener("message", ({ source, data }) => {
    const frame = [...document.querySelectorAll("iframe")].findIndex((it) => it.contentWindow === source);
    heard.push({ frame, ...data });
    if (data.subject === "lti.frameResize") document.querySelectorAll("iframe")[frame].height = data.height;
    if (data.subject === "SPLICE.reportScoreAndState") sessionStorage[frame] = JSON.stringify(data.state);
    if (data.subject === "SPLICE.getState" && sessionStorage[frame]) {
      source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state: JSON.parse(sessionStorage[frame]) }, "*");
    }
  });
</script>${frames}`;

export async function lastHeard(page: Page, subject: string, frame = 0): Promise<Message | undefined> {
  return (await page.evaluate<Message[]>("heard")).findLast((it) => it.subject === subject && it.frame === frame);
}

export const expectScore = (page: Page, score: number, frame = 0) =>
  expect.poll(async () => (await lastHeard(page, "SPLICE.reportScoreAndState", frame))?.score).toBe(score);

const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

type Contents = string | Uint8Array | undefined;
type Serve = (answer: (path: string) => Contents | Promise<Contents>) => Promise<{ origin: string; stop(): void }>;

/** `serve` starts a static server on a port, and so an origin, of its own. */
export const test = base.extend<{ serve: Serve }>({
  serve: async ({ complaints }, use) => {
    const stops: (() => void)[] = [];
    await use(async (answer) => {
      const server = createServer((request, response) => {
        const path = new URL(request.url ?? "", "http://any").pathname.slice(1).replace(/(^|\/)$/, "$1index.html");
        const send = (contents: Contents) =>
          response.writeHead(contents ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/html; charset=utf-8" }).end(contents);
        Promise.resolve(answer(path)).then(send, (error) => complaints.push(String(error)));
      });
      await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
      const stop = () => server.close().closeAllConnections();
      stops.push(stop);
      return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
    });
    stops.forEach((stop) => stop());
  },
});
