// Step, Back, a scrub and a keystroke, in each lab of a chapter, as the chapter's commands leave it.
import assert from "node:assert/strict";

import { median } from "../figures.mjs";
import { traced } from "./tasks.mjs";
import { inPage, open, visit } from "./visit.mjs";

/** @import { Reader } from "./reader.mjs" */
/** @import { Setting } from "./visit.mjs" */

export const CONTROLS = ["Step", "Back", "A scrub", "A keystroke in the editor"];

/** A machine stalls now and then, whatever it runs, so each use is timed on this many first visits. */
const VISITS = 3;

/**
 * Gives the controls that had an effect.
 * @param {Reader} reader
 * @param {string} lab
 */
async function useControls(reader, lab) {
  const section = `#text section[data-lab="${lab}"]`;
  /** @type {Set<string>} */
  const effective = new Set();
  /**
   * @param {string} name
   * @param {() => unknown} action
   */
  async function use(name, action, shown = ".position") {
    const before = reader.textOf(shown);
    await reader.act(name, action);
    if (reader.textOf(shown) !== before) effective.add(name);
  }

  await reader.act("other", () => reader.find(section).scrollIntoView());
  await reader.act("other", () => reader.find(`${section} :is(h1, h2)`).focus({ preventScroll: true }));
  // An empty lab starts with its editor open.
  if (document.querySelector(".lab[data-panel=editor]")) await reader.see(".cm-content");
  await reader.rest(50);
  for (const block of document.querySelectorAll(`${section} :is(.command, .prediction:not(.question))`)) {
    await reader.act("other", () => block.querySelectorAll("[data-right], .run, .reveal").forEach((it) => {
      if (it instanceof HTMLElement && it.closest(".command, .prediction") === block) it.click();
    }));
    for (let steps = 0; steps < 3; steps++) await use("Step", () => reader.find(".toolbar .step").click());
    await reader.press(".toolbar .fast-forward");
  }
  for (let steps = 0; steps < 3; steps++) await use("Back", () => reader.find(".toolbar .back").click());
  if (document.querySelector(".chart input")) {
    for (const place of ["600", "100", "400", "1000"]) await use("A scrub", () => reader.fill(".chart input", place));
  }
  if (reader.textOf(".panel .tab") === "Editor") {
    await reader.press(".panel .tab");
    await reader.see(".cm-content");
    await reader.rest(50);
    await reader.act("other", () => reader.find(".cm-content").focus());
    for (const key of "m#") {
      await use("A keystroke in the editor", () => document.execCommand("insertText", false, key), ".cm-content");
      // Once the typing rests, a letter brings up completions, and the text is checked and saved.
      await reader.rest(300);
    }
  }
  return [...effective];
}

/**
 * For each use of a control, the longest task from then until the next.
 * @param {Setting} setting
 * @param {string} chapter
 */
const controlsIn = (setting, chapter) =>
  visit(setting, async (page) => {
    await open(page, chapter);
    const labs = await page.locator("#text section").evaluateAll((all) => all.map((it) => it.dataset.lab ?? ""));
    const uses = [];
    for (const lab of new Set(labs)) {
      /** @type {string[]} */
      let effective = [];
      const spans = await traced(page, async () => (effective = await inPage(page, useControls, lab)));
      const placed = spans.map((span, at) => ({ ...span, lab, place: `${chapter}/${lab}/${at}` }));
      uses.push(...placed.filter(({ name }) => effective.includes(name)));
    }
    assert(uses.length > 0, `no control had any effect in ${chapter}`);
    return uses;
  });

/**
 * Each use of a control, with the median of its times and the worst of them.
 * @param {Setting} setting
 * @param {string[]} chapters
 */
export async function controls(setting, chapters) {
  /** @type {Map<string, { name: string, lab: string, times: number[] }>} */
  const uses = new Map();
  for (const chapter of Array.from({ length: VISITS }, () => chapters).flat()) {
    for (const { place, name, lab, longest } of await controlsIn(setting, chapter)) {
      uses.set(place, { name, lab, times: [...(uses.get(place)?.times ?? []), longest] });
    }
  }
  return [...uses.values()].map(({ name, lab, times }) => ({ name, lab, usual: median(times), worst: Math.max(...times) }));
}
