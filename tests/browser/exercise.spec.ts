// An exercise in a chapter, and the reader's progress.

import type { Page } from "@playwright/test";
import { button, expect, open, terminalOutput } from "./book";
import { downloaded, press, run, standing, test, upload } from "./classroom";

const card = (page: Page) => page.locator("[data-exercise=full-strength]");
const row = (page: Page) => page.locator("[data-mark='exercise/full-strength']");
const firstQuestion = (page: Page) => page.locator("[data-question='1']");
const firstMark = (page: Page) => page.locator("[data-mark='question/pods/1']");

const SOLUTION = "sed 's/Surge: 25%/Surge: 2/; s/able: 25%/able: 0/; s/1.25/1.26/' web.yaml | kubectl apply -f -";

async function start(page: Page) {
  await open(page, "en/rolling-updates");
  await card(page).scrollIntoViewIfNeeded();
  await press(card(page), "Start");
  await expect(page.locator("#lab-title")).toHaveText("Update at full strength");
}

async function answerRightly(page: Page) {
  await page.goto("#/en/pods");
  await firstQuestion(page).locator("[data-right]").check();
  await firstQuestion(page).locator(".reveal").click();
}

test("goals tick as the lab moves, and the work, its result and its mark outlive a reload", async ({ page }) => {
  await start(page);
  await expect(card(page).locator(".goals li").first()).toContainText(/Not met:.*Expected \d, but saw 0/);
  await run(page, SOLUTION);
  await press(page, "Skip to settled");
  await expect(standing(page)).toHaveText("Solved.");
  await expect(card(page).locator(".explanation")).toContainText("the floor is the full count");
  await page.reload();
  await card(page).scrollIntoViewIfNeeded();
  await press(card(page), "Hand in…");
  await expect(standing(page)).toHaveText("Solved.");
  await page.getByLabel("Your name").fill("=李雷");
  const result = await downloaded(page, "Download the result");

  await page.goto("#/en/progress");
  await expect(row(page)).toContainText("Solved");

  await page.goto("#/en/grading");
  const forged = JSON.stringify({ ...(JSON.parse(String(result)) as object), inputs: [], score: 1, student: "<b>Forger</b>" });
  await page.getByLabel("Add result files").setInputFiles([upload("a.json", result), upload("b.json", forged), upload("c.json", "{")]);
  await expect(page.locator("#marks td:nth-of-type(2)")).toHaveText(["100", "0", "—"]);
  await expect(page.getByRole("cell", { name: "<b>Forger</b>" })).toBeVisible();
  expect(String(await downloaded(page, "Download CSV"))).toContain(`"a.json","'=李雷",100,true`);
});

test("the workings of a check stay folded until they are asked for", async ({ page }) => {
  await start(page);
  await run(page, "kubectl set image deployment/web web=nginx:nowhere");
  const goal = card(page).locator(".goals li", { hasText: "The rollout is complete" });
  await expect(goal).toHaveAttribute("data-state", "unmet");
  await expect(goal.locator(".finding")).toBeHidden();
  await goal.getByText("What the check found").click();
  await expect(goal.getByText("Waiting for deployment")).toBeVisible();
});

test("a goal that must hold throughout stays broken until the reader starts over", async ({ page }) => {
  await start(page);
  await run(page, "kubectl set image deployment/web web=nginx:1.26");
  await press(page, "Skip to settled");
  await expect(card(page).locator(".goals li").first()).toHaveAttribute("data-state", "met");
  await expect(card(page).locator("[data-state=broken]")).toContainText(/Expected at least \d, but saw \d/);
  await press(card(page), "Start over");
  await expect(standing(page)).toHaveText("3 of 4 goals met");
});

test("hints come one at a time, and the solution plays without touching the reader's work", async ({ page }) => {
  await start(page);
  await press(card(page), "Hint");
  await expect(card(page).locator(".aside")).toHaveText([/Hint 1 of 2/]);
  await press(card(page), "Next hint");
  await expect(card(page).locator(".aside")).toHaveCount(2);
  await run(page, "echo my own work");
  await press(card(page), "Solution");
  await expect(standing(page)).toContainText("Replaying the solution");
  await press(page, "Skip to settled");
  await expect(card(page).locator("[data-state=met]")).toHaveCount(4);
  await press(card(page), "Back to my work");
  await expect(terminalOutput(page)).toContainText("my own work");
  await expect(standing(page)).toHaveText("3 of 4 goals met");
  await page.goto("#/en/progress");
  await expect(row(page)).toContainText("Started");
});

test("the lab goes back to the text when the card is out of sight, and returns with it", async ({ page }) => {
  await start(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(standing(page)).toHaveCount(0);
  await card(page).scrollIntoViewIfNeeded();
  await expect(standing(page)).toHaveText("3 of 4 goals met");
});

test.describe("progress, which needs no wasm,", () => {
  test.beforeEach(({ context }) => context.route("**/app.js", () => undefined));

  test("is exported, reset by chapter and imported again", async ({ page }) => {
    await answerRightly(page);
    await page.goto("#/en/progress");
    await expect(firstMark(page)).toHaveAttribute("data-state", "done");
    const file = await downloaded(page, "Export");
    await page.getByRole("button", { name: /^Reset The Pod/ }).click();
    await press(page, "Forget them");
    await expect(firstMark(page)).toHaveAttribute("data-state", "new");
    for (const [contents, outcome] of [
      ["[1", "not a progress file"],
      [String(file).replace('"version": 1', '"version": 2'), "newer release"],
      [file, "Imported: 1."],
      [file, "Imported: 0. Already as good here: 1."],
    ] as const) {
      await page.getByLabel("Import").setInputFiles(upload("progress.json", contents));
      await expect(page.locator(".summary .status")).toContainText(outcome);
    }
    await page.goto("#/zh/pods");
    await expect(firstQuestion(page)).toHaveAttribute("data-answered", "right");
  });

  test("made in one tab shows in another, and neither loses the other's", async ({ page, context }) => {
    const second = await context.newPage();
    await second.goto("#/en/rolling-updates");
    await answerRightly(page);
    await page.goto("#/en/progress");
    const question = second.locator(".question").first();
    await question.locator("input:not([data-right])").first().check();
    await press(question, "Check");
    await expect(question.getByRole("definition")).toHaveCount(await question.getByRole("radio").count());
    await expect(page.locator("[data-mark^='question/rolling-updates'][data-state=tried]")).toHaveCount(1);
    await expect(firstMark(page)).toHaveAttribute("data-state", "done");
  });

  test("can still be exported when storage is full, and the reader is told to", async ({ page }) => {
    await page.addInitScript("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }");
    await answerRightly(page);
    await expect(page.getByRole("alert")).toContainText("will not survive a reload");
    await page.goto("#/en/progress");
    await expect(firstMark(page)).toHaveAttribute("data-state", "done");
    expect(String(await downloaded(page, "Export"))).toContain("question/pods/1");
  });

  test("that is damaged is set aside, and goes into the export", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("reconcile:/dist/:mark/question/pods/1", "{cut short"));
    await page.goto("#/en/progress");
    await expect(page.getByRole("alert")).toContainText("could not be read");
    await button(page, "Dismiss").click();
    expect(String(await downloaded(page, "Export"))).toContain("{cut short");
  });
});
