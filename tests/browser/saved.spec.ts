// Links, and work that outlives a reload.

import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, expect, open, pods, terminalOutput, test } from "./book";

interface Saved {
  version: number;
  digest: string;
  at: { ms: number; moves: number };
  scenario: { setup: string };
  inputs: object[];
}

const notice = (page: Page) => page.getByRole("alert");
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));
const linkOf = (json: string) => `en/shared/${deflateSync(json).toString("base64url")}`;

async function type(page: Page, command: string) {
  const terminal = page.getByRole("textbox", { name: "Terminal", exact: true });
  await terminal.fill(command);
  await terminal.press("Enter");
}

/** Deletes the bare Pod of chapter 1, and gives the link to that. */
async function share(page: Page): Promise<string> {
  await open(page, "en/pods");
  await pods(page, "solo").click();
  await expect(terminalOutput(page)).toContainText('pod "solo" deleted');
  await expect(pods(page)).toHaveCount(1);
  await button(page, "Share").click();
  return page.getByRole("textbox", { name: "Link to this lab" }).inputValue();
}

async function openAltered(page: Page, alter: (saved: Saved) => void) {
  const link = await share(page);
  const saved = JSON.parse(inflateSync(Buffer.from(link.split("/").pop() ?? "", "base64url")).toString()) as Saved;
  alter(saved);
  await page.goto(`#/${linkOf(JSON.stringify(saved))}`);
}

test("commands and unapplied text survive a reload", async ({ page }) => {
  await open(page, "en/playground");
  await type(page, "kubectl run solo --image=nginx");
  await page.locator(".cm-content").fill("# 还没应用");
  await page.reload();
  await expect(pods(page, "solo")).toBeVisible();
  await expect(terminalOutput(page)).toContainText("pod/solo created");
  await expect(page.locator(".cm-content")).toHaveText("# 还没应用");
  await expect(notice(page)).toHaveCount(0);
});

test("a link replays the lab in another browser, and leaves the work there alone", async ({ page, browser }) => {
  const link = await share(page);
  const survivor = (await pods(page).getAttribute("aria-label")) ?? "";
  const other = await browser.newPage();
  await other.goto(page.url());
  await type(other, "echo my own work");
  await expect.poll(() => stored(other)).toContain("my own work");
  await other.goto(link);
  await expect(notice(other)).toContainText(["came from a link"]);
  await expect(terminalOutput(other)).toContainText('pod "solo" deleted');
  await expect(pods(other)).toHaveAccessibleName(survivor);
  await type(other, "echo in the link");
  await other.reload();
  expect(await stored(other)).toContain("my own work");
  expect(await stored(other)).not.toContain("in the link");
  await other.close();
});

test("a link from a release that behaved differently opens whole, and says so", async ({ page }) => {
  await openAltered(page, (saved) => (saved.digest = "0123456789abcdef"));
  await expect(page.getByText("the outcome is not the same")).toBeVisible();
  await expect(terminalOutput(page)).toContainText('pod "solo" deleted');
});

const REFUSED: [string, (saved: Saved) => void, string][] = [
  ["a newer format", (saved) => (saved.version = 99), "newer release"],
  ["an impossible time", (saved) => (saved.at.ms = 2 ** 62), "more than a lab can"],
  ["a few bytes that inflate to many", (saved) => (saved.digest = "0".repeat(20_000_000)), "more than a lab can"],
  ["a set-up that never ends", (saved) => (saved.scenario.setup = "while :; do :; done"), "took too long"],
];
for (const [what, alter, reason] of REFUSED) {
  test(`a link with ${what} is refused, and the lab is usable`, async ({ page }) => {
    await openAltered(page, alter);
    await expect(notice(page)).toContainText(reason);
    await type(page, "echo $((6 * 7))");
    await expect(terminalOutput(page)).toContainText("42");
  });
}

test("a link that was cut short says so", async ({ page }) => {
  await page.goto((await share(page)).slice(0, -9));
  await expect(notice(page)).toContainText("damaged or incomplete");
});

test("a replay that would take days can be stopped", async ({ page }) => {
  await openAltered(page, (saved) => {
    saved.inputs.push({ at: saved.at, input: { command: { terminal: 0, text: "while :; do :; done" } } });
    saved.at = { ms: 2e9, moves: 0 };
  });
  await button(page, "Stop here").click();
  await button(page, "Reset").click();
  await expect(pods(page)).toHaveCount(2);
});

const BROKEN_STORAGE = {
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
};
for (const [state, script] of Object.entries(BROKEN_STORAGE)) {
  test(`the reader is told when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, "en/pods");
    await pods(page, "solo").click();
    await expect(notice(page)).toContainText("will not survive a reload");
    await expect(pods(page)).toHaveCount(1);
  });
}

test("damaged work is set aside, not lost", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("reconcile:/dist/:two-pods", '{"version":1,"inp'));
  await open(page, "en/pods");
  await expect(notice(page)).toContainText("could not be read");
  await pods(page, "solo").click();
  await expect.poll(() => stored(page)).toContain("kubectl delete");
  expect(await page.evaluate(() => localStorage.getItem("reconcile:/dist/:two-pods:unreadable"))).toBe('{"version":1,"inp');
});

test("a second tab does not overwrite the first until it is told to", async ({ page, context }) => {
  const second = await context.newPage();
  await Promise.all([open(page, "en/playground"), open(second, "en/playground")]);
  await type(page, "echo first tab");
  await expect.poll(() => stored(second)).toContain("first tab");
  await type(second, "echo second tab");
  await expect(notice(second)).toContainText("Another tab");
  expect(await stored(second)).not.toContain("second tab");
  await button(second, "Save this one instead").click();
  await expect.poll(() => stored(page)).toContain("second tab");
});

test("a panic shows a message, and the reader's files outlive it", async ({ page, complaints }) => {
  await open(page, "en/playground");
  await page.locator(".cm-content").fill("# my manifest");
  // No input is known to panic, so the browser is made to refuse an element that the app must have.
  await page.evaluate(`{
    const create = document.createElement.bind(document);
    document.createElement = (tag) => { if (tag === "input") throw new Error("refused"); return create(tag) };
  }`);
  await button(page, "Share").click();
  await expect(notice(page)).toContainText("The simulator has stopped");
  await expect(page.getByRole("textbox", { name: "web.yaml" })).toHaveValue("# my manifest");
  await button(page, "Reload").click();
  await expect(page.locator(".cm-content")).toHaveText("# my manifest");
  expect(complaints.splice(0).join()).toContain("panicked");
});
