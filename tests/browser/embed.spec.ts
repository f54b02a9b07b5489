// Building an exercise, and taking it to other people's pages.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, terminalOutput } from "./book";
import { coursePage, DIST, downloaded, exercise, expectScore, LABEL, lastHeard, linkTo, press, run, SCALE, standing, test, upload } from "./classroom";

const frame = (address: string, more = "") => `<iframe src="${address}" width="1100" height="300" ${more}></iframe>`;
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

test("an exercise is built, embedded on another origin and solved, and the host gets the score", async ({ page, serve }) => {
  await page.goto("#/en/builder");
  await page.getByLabel("Title", { exact: true }).fill("Scale up");
  await run(page, "kubectl create deployment web --image=nginx:1.25");
  await run(page, "kubectl get pods");
  await press(page, "Skip to settled");
  await press(page, "Capture the lab as the start");
  await expect(page.getByLabel("Set-up script")).toHaveValue(/^kubectl create deployment web \S+\nsleep \d+\n$/);
  await page.getByLabel("What the student reads").fill("Three are ready");
  await page.getByLabel("Object, command or Service").fill("deployment/web");
  await page.getByLabel("JSONPath").fill(".status.readyReplicas");
  await page.getByLabel("Value").fill("3");
  await page.getByLabel("Expect").selectOption("At least");
  await press(page, "Add a goal");
  await page.locator("[data-list=goals] li").last().getByRole("button", { name: "Remove" }).click();
  await press(page, "Add a hint");
  await page.keyboard.type("Scale it.");
  await press(page, "Preview");
  await expect(standing(page)).toHaveText("0 of 1 goal met");
  await run(page, SCALE);
  await expect(standing(page)).toHaveText("Solved.");
  await press(page, "Record as the solution");
  await press(page, "Check it");
  await expect(page.locator("#ways-out .status").first()).toContainText("It is sound");
  await page.reload();
  expect(String(await downloaded(page, "Download the file"))).toMatch(/atLeast: "3"[^]*- Scale it.\nsolution: \|\n +kubectl scale/);
  const snippet = await page.getByLabel("To paste in a page").inputValue();

  await page.goto((await serve(() => coursePage(snippet))).origin);
  await run(page.frameLocator("iframe"), SCALE);
  await expectScore(page, 1);
});

test("several frames keep apart, take their language and theme, and resume from the host", async ({ page, serve, baseURL }) => {
  const addresses = [linkTo(exercise()), "?theme=dark#/zh/embed/exercise/full-strength", "?replicas=10#/en/embed/figure/rolling-updates/bounds"];
  await page.goto((await serve(() => coursePage(addresses.map((it) => frame(baseURL + it)).join("")))).origin);
  const [own, builtIn, figure] = [0, 1, 2].map((at) => page.frameLocator(`iframe >> nth=${at}`));
  if (!own || !builtIn || !figure) throw new Error("a frame is missing");
  await expect(builtIn.getByRole("heading", { name: "满员更新", level: 3 })).toBeVisible();
  await expect(builtIn.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(figure.locator(".bounds-figure")).toContainText("25% of 10 is 2.5");
  await run(own, SCALE);
  await expectScore(page, 0.5);
  expect(await lastHeard(page, "SPLICE.reportScoreAndState", 1)).toBeUndefined();
  expect((await lastHeard(page, "lti.frameResize", 0))?.height).toBe(672);
  expect((await lastHeard(page, "lti.frameResize", 2))?.height).toBeLessThan(450);

  // Only the host's copy is left, and the browser's own storage gets none of it.
  await page.addInitScript("if (parent !== window) localStorage.clear()");
  await page.reload();
  await expect(standing(own)).toHaveText("1 of 2 goals met");
  await run(own, LABEL);
  await expectScore(page, 1);
  expect(await own.locator("html").evaluate(() => JSON.stringify(localStorage))).not.toContain("kubectl");
});

test("the one-file book solves an exercise in a sandbox", async ({ page, serve }) => {
  const host = coursePage(frame(`book.html${linkTo(exercise())}`, 'sandbox="allow-scripts"'));
  await page.goto((await serve((path) => (path === "book.html" ? readFile(`${DIST}/reconcile.html`) : host))).origin);
  await run(page.frameLocator("iframe"), `${SCALE}; ${LABEL}`);
  await expectScore(page, 1);
});

test("the one-file book works from file://, and so does the one HTML file that its builder makes", async ({ page }, info) => {
  // It loads the whole app twice from text, and packs it once.
  test.slow();
  await page.goto(`file://${DIST}/reconcile.html#/en/builder`);
  await page.getByLabel("The exercise's file").fill(exercise({ brief: "</script><!-- and more" }));
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "One HTML file")]);
  await download.saveAs(info.outputPath("scale.html"));
  await page.goto(`file://${info.outputPath("scale.html")}`);
  await expect(page.getByText("</script><!-- and more")).toBeVisible();
  await run(page, `${SCALE}; ${LABEL}`);
  await expect(standing(page)).toHaveText("Solved.");
});

const MARKUP = `<img src=//example.invalid/x onerror=console.error(1)><script>console.error(2)</script>`;
const MARKDOWN = `${MARKUP} ![a](https://example.invalid/a.png) [b](javascript:console.error(3))`;
const HOSTILE = exercise({
  title: MARKUP,
  brief: MARKDOWN,
  files: { [MARKUP.slice(0, 4)]: MARKUP },
  goals: [{ title: MARKDOWN, run: `echo '${MARKUP}'; kubectl get deployment web -o jsonpath={.spec.replicas}`, contains: "3" }],
  questions: [{ question: MARKDOWN, because: MARKDOWN, choices: [true, false].map((right) => ({ text: MARKDOWN, because: MARKDOWN, right })) }],
  hints: [MARKDOWN],
  solution: `echo '${MARKUP}'\n${SCALE}`,
  explanation: MARKDOWN,
});
const smuggled = (page: Page) => page.locator("main :is(img, script, a[href^=javascript])");

test("markup in every text of an exercise stays text, for the reader and in the builder", async ({ page }) => {
  await page.goto(linkTo(HOSTILE));
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(MARKUP);
  await expect(page.locator(".finding")).toContainText("<img src");
  await expect(smuggled(page)).toHaveCount(0);
  await press(page, "Hint");
  await page.getByRole("radio").first().check();
  await press(page, "Check");
  await run(page, SCALE);
  await expect(standing(page)).toHaveText("Solved.");
  await press(page, "Solution");
  await expect(terminalOutput(page)).toContainText(MARKUP);
  await expect(page.locator(".exercise :is(.brief, label, legend)")).toHaveText(Array<RegExp>(9).fill(/<img src/));
  await expect(smuggled(page)).toHaveCount(0);

  await page.goto("#/en/builder");
  await expect(page.getByRole("article").getByLabel("Open a file")).toBeEnabled();
  await page.getByRole("article").getByLabel("Open a file").setInputFiles(upload("x.yaml", HOSTILE));
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue(MARKUP);
  await press(page, "Preview");
  await expect(page.locator("#lab-title")).toHaveText(MARKUP);
  await expect(smuggled(page)).toHaveCount(0);
});

test("a link that borrows a built-in exercise's id leaves the reader's work on that alone", async ({ page }) => {
  await page.goto("#/en/embed/exercise/full-strength");
  await run(page, "echo my own work");
  await expect.poll(() => stored(page)).toHaveProperty(["reconcile:/dist/:mark/exercise/full-strength"]);
  const before = await stored(page);
  await page.goto(linkTo(exercise({ id: "full-strength" })));
  await expect(standing(page)).toHaveText("0 of 2 goals met");
  await run(page, `${SCALE}; ${LABEL}`);
  await expect(standing(page)).toHaveText("Solved.");
  const [mark, lab] = ["mark/", ""].map((kind) => `reconcile:/dist/:${kind}exercise/full-strength`) as [string, string];
  const after = await stored(page);
  expect(after[mark]).toBe(before[mark]);
  expect(after[lab]).toMatch(/my own work/);
  expect(after[lab]).not.toMatch(/--replicas=3/);
});

test("a link that is cut short, huge, endless or not an exercise is refused with its reason", async ({ page }) => {
  for (const [link, reason] of [
    [linkTo(exercise()).slice(0, -9), "damaged or incomplete"],
    [linkTo(" ".repeat(20_000_000)), "more than a lab can"],
    [linkTo(exercise({ setup: "while :; do :; done" })), "loop for ever"],
    [linkTo("version: 1\nid: a\nbogus: 2"), "Line 3"],
    ["#/en/embed/exercise/../../index", "could not be loaded"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
});
