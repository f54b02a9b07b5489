// What `reconcile pack` makes, outside the checkout, and the book for printing.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { CHAPTERS, expect, heading, LANGUAGES } from "./book";
import { DIST, downloaded, exercise, LABEL, press, run, SCALE, standing, test } from "./classroom";

const PROGRAM = `${import.meta.dirname}/../../target/release/reconcile`;

let desk = "";
test.beforeEach(() => (desk = mkdtempSync(join(tmpdir(), "reconcile-"))));
test.afterEach(() => rmSync(desk, { recursive: true }));

const reconcile = (...args: string[]) => execFileSync(PROGRAM, args, { cwd: desk, encoding: "utf8" });

function save(name: string, contents: string | Buffer) {
  mkdirSync(dirname(join(desk, name)), { recursive: true });
  writeFileSync(join(desk, name), contents);
}

test("an exercise packed as one file is solved from a disk, and the command line grades what is handed in", async ({ page }) => {
  save("scale.yaml", exercise({ brief: "</script><!-- is only text" }));
  reconcile("pack", "scale.yaml", "--dist", DIST, "-o", "scale.html");
  await page.goto(pathToFileURL(join(desk, "scale.html")).href);
  await expect(page.getByText("</script><!-- is only text")).toBeVisible();
  await run(page, SCALE);
  await run(page, LABEL);
  await expect(standing(page)).toHaveText("Solved.");
  await page.getByText("Hand in…").click();
  await page.getByLabel("Your name").fill("李雷");
  save("result.json", await downloaded(page, "Download the result"));
  // With no note, the native replay has ended where the page's run did.
  expect(reconcile("grade", "scale.yaml", "result.json")).toMatch(/"李雷",100,true,.*,"",\r\n$/);
});

test("a course in one language is packed as a site that opens on its first chapter", async ({ page, serve }) => {
  save("course/contents.yaml", "- {title: {en: Part I}, chapters: {1: scaling}}");
  save("course/labs/empty.yaml", "title: {en: Empty}");
  save("course/exercises/scale.yaml", exercise());
  save("course/en/scaling.md", "# Scaling {#start lab=empty}\n\n```exercise scale\n```\n");
  reconcile("pack", "course", "--dist", DIST, "-o", "public");
  const { origin } = await serve((path) => readFileSync(join(desk, path)));
  await page.goto(`${origin}/public/`);
  await expect(heading(page, "Scaling")).toBeVisible();
  await press(page, "Start");
  await run(page, SCALE);
  await expect(standing(page)).toHaveText("1 of 2 goals met");
});

for (const language of LANGUAGES) {
  test(`the book for printing, in ${language}, has every chapter and needs no script`, async ({ page }) => {
    await page.goto(`reconcile-${language}.html`);
    await expect(page.locator("article")).toHaveCount(CHAPTERS.length + 1);
    await expect(page.locator("script, .run:visible, .outcome:not(:visible)")).toHaveCount(0);
    const deadEnds = await page.locator("a[href^='#']").evaluateAll((links) => {
      return links.map((link) => link.getAttribute("href") ?? "").filter((href) => !document.getElementById(href.slice(1)));
    });
    expect(deadEnds).toEqual([]);
    const firstChapter = await new AxeBuilder({ page }).include("article:first-of-type").analyze();
    expect(firstChapter.violations).toEqual([]);
  });
}
