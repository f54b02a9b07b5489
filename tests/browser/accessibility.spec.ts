import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, expect, heading, open, test } from "./book";
import { exercise, linkTo, press, standing, upload } from "./classroom";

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
  "an embedded exercise with a hint and an answered question": async (page) => {
    const choices = [true, false].map((right) => ({ text: String(right), because: "It is so.", right }));
    await page.goto(linkTo(exercise({ hints: ["Look."], questions: [{ question: "Is it?", choices }] })));
    await page.getByRole("radio").last().check();
    for (const name of ["Check", "Hint", "Hand in…"]) await press(page, name);
  },
  "the progress page": async (page) => {
    await page.goto("#/zh/progress");
    await expect(page.locator("[data-state=new]").first()).toBeVisible();
  },
  "the instructors' page": async (page) => {
    await page.goto("#/en/instructors");
    await expect(page.getByLabel("To paste in a page")).toHaveValue(/<iframe/);
  },
  "the builder": async (page) => {
    await page.goto("#/en/builder");
    await page.getByLabel("The exercise's file").fill(exercise({ hints: ["Look."] }));
    await press(page, "Preview");
    await expect(standing(page)).toBeVisible();
  },
  "the grading page": async (page) => {
    await page.goto("#/en/grading");
    await expect(page.locator("html")).toHaveAttribute("data-app", "ready");
    await page.getByLabel("One of the book's").selectOption("full-strength");
    await page.getByLabel("Add result files").setInputFiles(upload("empty.json", "{}"));
    await expect(button(page, "Download CSV")).toBeVisible();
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
