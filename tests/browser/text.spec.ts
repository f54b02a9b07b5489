// Reading, which needs no wasm.

import { gzipSync } from "node:zlib";
import { CHAPTERS, expect, heading, LANGUAGES, test } from "./book";

test.beforeEach(({ context }) => context.route("**/app{.js,_*.wasm}", () => undefined));

for (const route of LANGUAGES.flatMap((language) => CHAPTERS.map((chapter) => `${language}/${chapter}`))) {
  test(`${route} can be read within 30 kB, while the wasm is still on its way`, async ({ page }) => {
    await page.route("**/app.css", () => undefined);
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(`#/${route}`, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", route.slice(0, 2));
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(30_000);
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("a bare address opens chapter 1 in Chinese", async ({ page }) => {
    await page.goto("");
    await expect(heading(page, "一去不回的 Pod")).toBeVisible();
  });
});

test("previous, next, the contents and the browser's Back all turn pages", async ({ page }) => {
  await page.goto("#/en/pods");
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.getByRole("link", { name: /^Previous/ }).click();
  await expect(heading(page, "The Pod that does not come back")).toBeInViewport();
  await page.getByRole("button", { name: /^Contents/ }).click();
  await page.getByRole("dialog").getByRole("link", { name: "Who noticed?" }).click();
  await expect(heading(page, "Who noticed?")).toBeInViewport();
  await expect(heading(page, "Who noticed?")).toBeFocused();
  await page.goBack();
  await expect(heading(page, "The Pod that does not come back")).toBeInViewport();
});

test("the address follows the section, so a reload keeps the place", async ({ page }) => {
  await page.goto("#/en/rolling-updates");
  await heading(page, "Changing course").first().evaluate((element) => element.scrollIntoView());
  await expect(page).toHaveURL(/rolling-updates\/rollover$/);
  await page.reload();
  await expect(heading(page, "Changing course").first()).toBeInViewport();
});

test("an address that names no page says so, and opens chapter 1", async ({ page, complaints }) => {
  await page.goto("#/en/nowhere");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(heading(page, "The Pod that does not come back")).toBeVisible();
  expect(complaints.splice(0)).toEqual([expect.stringContaining("404")]);
});

test("search matches Chinese, waits for the input method, and leads to the section", async ({ page }) => {
  await page.goto("#/zh/pods");
  await page.getByRole("button", { name: "搜索" }).click();
  const box = page.getByRole("searchbox");
  await box.fill("翻转ＲｅｐｌｉｃａＳｅｔ");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText([/中途改道/]);
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true, bubbles: true });
  await expect(box).toBeVisible();
  await box.press("Enter");
  await expect(page).toHaveURL(/zh\/rolling-updates\/rollover$/);
});

test("search takes markup and patterns as plain text", async ({ page }) => {
  await page.goto("#/en/pods");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("<img src=x> (.* [");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Sections found: 0");
});

test("the theme is remembered", async ({ page }) => {
  await page.goto("#/en/pods");
  await page.getByRole("button", { name: "Dark theme", pressed: false }).click();
  await page.reload();
  await expect(page.getByRole("button", { name: "Dark theme", pressed: true })).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a term shows its meaning on hover and on focus, until Escape", async ({ page }) => {
  await page.goto("#/en/pods");
  await page.getByRole("button", { name: "Pods", exact: true }).hover();
  await expect(page.getByRole("tooltip")).toContainText("share an IP address");
  await page.mouse.move(0, 0);
  await expect(page.getByRole("tooltip")).toBeHidden();
  const term = page.getByRole("button", { name: "bare Pod" });
  await term.focus();
  await expect(term).toHaveAccessibleDescription(/no controller owns/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();
});

test("without WebAssembly the lab says so, and predictions and tables still work", async ({ page, context }) => {
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto("#/en/rolling-updates");
  await expect(page.getByText("The lab could not start")).toBeVisible();
  await expect(page.getByRole("button", { name: "Run", exact: true })).toHaveCount(0);
  await expect(page.getByRole("row", { name: /^Recreate \d+ 4 0/ })).toBeVisible();
  const prediction = page.locator(".prediction").first();
  await prediction.getByLabel("1", { exact: true }).check();
  await prediction.getByRole("button").click();
  await expect(prediction.getByText("Not quite. The answer: 3")).toBeVisible();
});
