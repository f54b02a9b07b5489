// The wasm comes in two files. The book's first lab needs only the first.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Route } from "@playwright/test";
import { button, expect, open, pods, terminalOutput, test } from "./book";
import { settle, type } from "./lab";

/** Holds back the page's own fetch of the second file. Gives each request for it, and a way to let the fetch through. */
async function holdRest(page: Page) {
  const [asked, held]: [string[], Route[]] = [[], []];
  await page.route("**/app_rest.wasm", (route) => {
    asked.push(route.request().resourceType());
    return route.request().resourceType() === "fetch" ? void held.push(route) : route.continue();
  });
  return { asked, release: () => Promise.all(held.map((route) => route.continue())) };
}

for (const language of ["en", "zh"]) {
  test(`the first lab works within its budget, before the rest has come, in ${language}`, async ({ page }) => {
    const { asked } = await holdRest(page);
    const fetched: string[] = [];
    page.on("response", (response) => fetched.push(new URL(response.url()).pathname.replace(/\/$/, "/index.html")));
    await open(page, `${language}/pods`);
    await page.getByRole("button", { name: /^(Delete pod|删除 Pod) solo/ }).click();
    for (const run of await page.locator("[data-section=start] .command .run").all()) await run.click();
    await expect(terminalOutput(page)).toContainText(/READY +STATUS/);
    await expect(page.locator('.pod[data-health="available"]')).toHaveCount(1);
    expect(asked).toEqual(["fetch"]);
    const sizes = fetched.map((path) => gzipSync(readFileSync(`${import.meta.dirname}/../..${path}`)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(900_000);
  });
}

test("a command that needs the rest loads it on the spot", async ({ page }) => {
  const { asked } = await holdRest(page);
  await open(page, "en/pods");
  await type(page, "kubectl describe pod solo | awk '/^Status/ { print \"It is\", $2 }'");
  await expect(terminalOutput(page)).toContainText("It is Running");
  expect(asked).toEqual(["fetch", "xhr"]);
  await page.evaluate(() => (location.hash = "#/en/rolling-updates"));
  await expect(pods(page)).toHaveCount(4);
});

test("another lab waits for the rest, and then takes the command that was clicked meanwhile", async ({ page }) => {
  const { asked, release } = await holdRest(page);
  await open(page, "en/pods");
  await page.evaluate(() => (location.hash = "#/en/rolling-updates"));
  await expect(page).toHaveTitle(/^Rolling updates/);
  await button(page, "Run").first().click();
  await release();
  await expect(terminalOutput(page)).toContainText("image updated");
  await settle(page);
  expect(asked).toEqual(["fetch"]);
});

test("a second file that does not arrive is reported", async ({ page }) => {
  await page.route("**/app_rest.wasm", (route) => route.fulfill({ body: "<!doctype html>" }));
  await page.goto("#/en/rolling-updates");
  await expect(page.locator(".unavailable")).toBeVisible();
});

test("the wasm does not name the builder's home folder", () => {
  const data = readFileSync(`${import.meta.dirname}/../../dist/app_bg.wasm`, "latin1");
  expect(data).toContain("cargo/registry/");
  expect(data).not.toContain(".cargo/registry/");
});
