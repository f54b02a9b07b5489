import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, expect, heading, open, test } from "./book";

const PAGES: Record<string, (page: Page) => Promise<void>> = {
  "a chapter with an answered prediction": async (page) => {
    await open(page, "en/rolling-updates/steps");
    await page.getByRole("radio").first().check();
    await button(page, "Run and see").first().click();
  },
  "a Chinese chapter on a phone": async (page) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, "zh/pods");
  },
  "the playground": (page) => open(page, "en/playground"),
  "an embedded lab": (page) => open(page, "en/embed/two-pods"),
  "a damaged link": (page) => open(page, "en/shared/broken"),
  "the glossary": async (page) => {
    await page.goto("#/zh/glossary");
    await expect(heading(page, "术语表")).toBeVisible();
  },
  "the contents": async (page) => {
    await page.goto("#/en/pods");
    await page.getByRole("button", { name: /^Contents/ }).click();
  },
  "search": async (page) => {
    await page.goto("#/en/glossary");
    await button(page, "Search").click();
    await page.getByRole("searchbox").fill("kubelet");
    await expect(page.locator("mark").first()).toBeVisible();
  },
};

for (const [name, visit] of Object.entries(PAGES)) {
  test(`axe finds nothing wrong with ${name}, in either theme`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await visit(page);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
    }
  });
}
