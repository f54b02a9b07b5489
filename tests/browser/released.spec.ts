// progress-1.json is what the first release exported, with every question answered rightly. It is never made again.

import { readFileSync } from "node:fs";
import { expect, test } from "./book";

const FILE = `${import.meta.dirname}/progress-1.json`;
const { marks } = JSON.parse(readFileSync(FILE, "utf8")) as { marks: Record<string, { score: number }> };
const names = Object.keys(marks);

/** That release had the wrong key to this. Its mark stays, and the chapter shows the true answer. */
const MISKEYED = "question/rolling-updates/8";

test("progress from the first release imports whole, and its answers are still right", async ({ page, context }) => {
  await context.route("**/app.js", () => undefined);
  await page.goto("#/en/progress");
  await expect(page.locator("[data-mark]").first()).toHaveAttribute("data-state", "new");
  await page.getByLabel("Import").setInputFiles(FILE);
  await expect(page.locator(".summary .status")).toHaveText(
    `Imported: ${names.length}. Already as good here: 0. Damaged or not in this book: 0.`,
  );
  const marked = (selector: string, key: string) =>
    page.locator(selector).evaluateAll((all, key) => all.map((it) => it.dataset[key]).sort(), key);
  expect(await marked("[data-mark][data-state=done]", "mark")).toEqual(names.filter((name) => marks[name]?.score === 1).sort());

  const questions = names.filter((name) => name.startsWith("question/") && name !== MISKEYED).map((name) => name.split("/"));
  for (const chapter of new Set(questions.map(([, chapter]) => chapter))) {
    await page.goto(`#/en/${chapter}`);
    await expect(page.locator(`[aria-current=page][href$="/${chapter}"]`)).toBeAttached();
    const answered = questions.filter((question) => question[1] === chapter).map(([, , id]) => id);
    expect.soft(await marked("[data-answered=right]", "question"), chapter).toEqual(answered.sort());
  }
});
