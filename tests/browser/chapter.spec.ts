// The text and its labs together.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { button, CHAPTERS, expect, heading, open, pods, terminalOutput, test } from "./book";

async function expectOnlyTheManagedPodToReturn(page: Page) {
  await expect(pods(page)).toHaveCount(2);
  for (const pod of await pods(page).all()) await expect(pod).toBeInViewport();
  const managed = (await pods(page, "web-").getAttribute("aria-label")) ?? "";
  await pods(page, "solo").click();
  await button(page, managed).click();
  await expect(button(page, managed)).toHaveCount(0);
  await expect(pods(page, "solo")).toHaveCount(0);
  await expect(pods(page, "web-")).toHaveCount(1);
}

for (const viewport of [{ width: 1440, height: 900 }, { width: 390, height: 740 }]) {
  test(`the first screen has two Pods to delete, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("");
    await expect(page.getByText("Delete them both")).toBeInViewport();
    await expectOnlyTheManagedPodToReturn(page);
  });
}

test("the one-file book works from file://", async ({ page }) => {
  await page.goto(pathToFileURL(`${import.meta.dirname}/../../dist/reconcile.html`).href);
  await expectOnlyTheManagedPodToReturn(page);
  await page.getByRole("link", { name: "中文" }).click();
  await expect(heading(page, "一去不回的 Pod")).toBeVisible();
  await page.evaluate(() => (location.hash = "#/en/playground"));
  await page.getByRole("textbox", { name: /YAML editor/ }).press("F1");
  await expect(page.locator(".field-help")).toContainText("APIVersion defines");
});

test("a lab can be embedded alone", async ({ page }) => {
  await open(page, "en/embed/two-pods");
  await expect(page.getByRole("banner")).toBeHidden();
  await expectOnlyTheManagedPodToReturn(page);
});

test("a command that is clicked before the wasm arrives runs when it does", async ({ page }) => {
  const held = new Promise<() => Promise<void>>((resolve) => void page.route("**/app.js", (it) => resolve(() => it.continue())));
  await page.goto("#/en/pods");
  await button(page, "Run").first().click();
  await (await held)();
  await expect(terminalOutput(page)).toContainText('pod "solo" deleted');
});

test("the lab follows the section, and each keeps its state", async ({ page }) => {
  await open(page, "en/pods");
  await pods(page, "solo").click();
  await expect(pods(page)).toHaveCount(1);
  await heading(page, "Who noticed?").evaluate((element) => element.scrollIntoView());
  await expect(pods(page)).toHaveCount(3);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(pods(page)).toHaveCount(1);
  await expect(terminalOutput(page)).toContainText("solo");
});

test("the other language opens at the same place, with the same lab and answers", async ({ page }) => {
  await open(page, "en/rolling-updates/worked");
  const prediction = page.locator("[data-section=worked] .prediction");
  await prediction.getByLabel("3", { exact: true }).check();
  await button(page, "Run and see").nth(1).click();
  await expect(terminalOutput(page)).toContainText("image updated");
  await prediction.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.getByRole("link", { name: "中文" }).click();
  await expect(prediction.getByText("答对了")).toBeInViewport();
  await expect(button(page, "重置")).toBeVisible();
  await expect(terminalOutput(page)).toContainText("image updated");
});

test("on a phone, the reader can give the screen to the text or to the lab", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "en/pods");
  await button(page, "Lab").click();
  await expect(heading(page, "The Pod that does not come back")).toBeHidden();
  await button(page, "Text").click();
  await expect(pods(page)).toHaveCount(0);
  await button(page, "Run").first().click();
  await expect(button(page, "Both")).toHaveAttribute("aria-pressed", "true");
  for (const chapter of CHAPTERS) {
    await open(page, `en/${chapter}`);
    await expect(page.locator(`[aria-current=page][href$=${chapter}]`)).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("chapter 1 can be finished by keyboard alone", async ({ page }) => {
  await open(page, "en/pods");
  const focused = page.locator(":focus");
  const tabTo = async (name: RegExp, key = "Tab") => {
    for (let presses = 0; presses < 200; presses++) {
      await page.keyboard.press(key);
      const label = await focused.evaluate((it) => it.ariaLabel ?? it.textContent);
      if (name.test(label)) return;
      if (await focused.evaluate((it) => it.matches(".run, .reveal"))) await page.keyboard.press("Enter");
      else if (await focused.evaluate((it) => it.matches("[type=radio]"))) await page.keyboard.press("Space");
    }
    throw new Error(`Tab never reached ${name}`);
  };
  await tabTo(/^Skip to the lab/);
  await page.keyboard.press("Enter");
  await tabTo(/^Delete pod solo/);
  await page.keyboard.press("Enter");
  await expect(pods(page, "solo")).toHaveCount(0);
  await tabTo(/^Back to the text/, "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(/^Next/);
  await expect(page.locator(".run:not(.ran), .prediction:not([data-answered])")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("The Pod that does not come back");
});
