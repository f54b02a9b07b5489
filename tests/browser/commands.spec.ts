// Every page's commands, taken in order as a reader would take them, at the pace of the build's rehearsal.

import type { Locator } from "@playwright/test";
import { CHAPTERS, expect, LANGUAGES, open, test } from "./book";
import { stopClock } from "./clock";

/** Presses a block's button, and lets its wait pass. It runs in the page, as a round trip for each tick would be slow. */
async function take(block: HTMLElement) {
  const inLab = (selector: string) => document.querySelector(`#lab ${selector}`) as HTMLElement;
  const rows = () => [...inLab("[role=log]").querySelectorAll(".command, .out, .err")];
  const textOf = (rows: Element[]) => rows.map((row) => row.textContent).join("");
  const enter = (selector: string, value: string, event: Event) => Object.assign(inLab(selector), { value }).dispatchEvent(event);
  const type = (line: string) => enter(".prompt textarea", line, new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  const frame = () => new Promise(requestAnimationFrame);
  const script = block.querySelector(":scope > * > pre.input")?.textContent ?? "";
  const button = block.querySelector(".run, .reveal") as HTMLElement;

  block.scrollIntoView({ block: "center" });
  await frame();
  block.querySelector<HTMLElement>("[data-right]")?.click();
  button.focus({ preventScroll: true });
  await frame();
  type("failed=; trap 'failed=$?' ERR");
  await frame();
  const old = new Set(rows());
  const fresh = () => rows().filter((row) => !old.has(row));
  button.click();
  // Some commands wait for a download.
  while (script && fresh().length === 0) await frame();

  // At 5× the lab lingers on no actor, and a tick is longer than a frame, so it stops at every tick that matters.
  enter(".pace select", "5", new Event("change", { bubbles: true }));
  inLab(".play").click();
  const next = `echo "status $?, failed $failed"; sleep ${block.dataset.wait}`;
  const end = () => fresh().findIndex((row) => row.textContent === next);
  const AN_HOUR = 3_600_000 / 5;
  type(next);
  await runClockUntil(() => end() >= 0, AN_HOUR);
  const [, status, failed] = /status (\d+), failed (\d*)/.exec(textOf(fresh().slice(end() + 1))) ?? [];
  const printed = textOf(fresh().slice(1, end())).trimEnd();
  await runClockUntil(() => !inLab(".blocked"), AN_HOUR);
  return { script, printed, status, failed, shown: block.querySelector(":scope > .output")?.textContent, fails: "fails" in block.dataset };
}

async function expectToRun(block: Locator) {
  const { script, printed, status, failed, shown, fails } = await block.evaluate(take);
  const story = `${script}\n${printed}`;
  expect(status ?? "never ended", story).toMatch(fails ? /^[1-9]/ : /^0$/);
  if (shown !== undefined) expect.soft(printed, script).toBe(shown);
  // A command may fail on the way only where the page shows what comes of that.
  else if (!fails) expect.soft(failed, story).toBe("");
}

// Without a GPU, animation would take most of the time.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const route of LANGUAGES.flatMap((language) => CHAPTERS.map((chapter) => `${language}/${chapter}`))) {
  test(`the commands of ${route} run, and print what the page says`, async ({ page }) => {
    await page.addInitScript(stopClock);
    await open(page, route);
    const blocks = await page.locator("#text [data-wait]").all();
    expect(blocks.length).toBeGreaterThan(0);
    for (const block of blocks) await expectToRun(block);
    await expect(page.locator(".run:not(.ran)")).toHaveCount(0);
    await expect(page.locator("html")).toHaveAttribute("data-app", "ready");
  });
}
