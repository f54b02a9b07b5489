// The site with its server stopped, and a new release.

import { readFile } from "node:fs/promises";
import { expect, heading, pods } from "./book";
import { DIST, standing, test } from "./classroom";

test.use({ serviceWorkers: "allow" });

const FOLDER = "any/sub/path/";

test("one visit keeps the whole site, and a new release replaces it whole", async ({ page, serve }) => {
  let changes: Record<string, (text: string) => string> = {};
  const server = await serve(async (path) => {
    const [name, contents] = [path.replace(FOLDER, ""), await readFile(`${DIST}/${path.replace(FOLDER, "")}`)];
    return changes[name]?.(String(contents)) ?? contents;
  });
  const site = `${server.origin}/${FOLDER}`;
  const worker = (fact: string) => () => page.evaluate(`navigator.serviceWorker.ready.then((it) => ${fact})`);
  await page.goto(`${site}#/en/glossary`);
  await expect.poll(worker("navigator.serviceWorker.controller?.state")).toBe("activated");
  await page.getByRole("button", { name: /^Contents/ }).click();
  await expect(page.getByRole("link", { name: "Download the book as one file" })).toHaveJSProperty("href", `${site}reconcile.html`);

  changes = {
    "release.js": (text) => `${text}release.id = "next";`,
    "book/en/pods.html": (text) => text.replaceAll("does not come back", "is in a new release"),
  };
  await page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})");
  await expect.poll(worker("it.waiting?.state")).toBe("installed");
  await page.goto(`${site}#/en/pods`);
  await expect(heading(page, "The Pod that does not come back")).toBeVisible();

  server.stop();
  await page.evaluate("location.reload()");
  await expect(heading(page, "The Pod that is in a new release")).toBeVisible();
  await expect(pods(page)).toHaveCount(2);
  expect(await page.evaluate("caches.keys()")).toEqual([expect.stringMatching(/ next$/)]);
  await page.goto(`${site}index.html?theme=dark#/zh/embed/exercise/full-strength`);
  await expect(standing(page)).toContainText("3/4");
});
