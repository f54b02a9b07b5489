// The part `page`: dist/ in Chromium, at full speed and then with a phone's CPU.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "@playwright/test";

import { chromiumOptions } from "../../tests/browser/programs.mjs";
import { duration, kilobytes, median } from "../figures.mjs";
import { CONTROLS, controls } from "./controls.mjs";
import { editor, exercise, grading, link, rollout, search } from "./errands.mjs";
import { bytesBefore, LAB, PEER, TEXT, timeTo } from "./loading.mjs";
import { serve } from "./site.mjs";

/** @import { Span } from "./tasks.mjs" */
/** @import { Setting } from "./visit.mjs" */

const CHAPTERS = readdirSync(`${import.meta.dirname}/../../content/en`)
  .filter((file) => file.endsWith(".md"))
  .map((file) => basename(file, ".md"));

/** With the throttle, the controls are tried in these alone. */
const SAMPLE = ["pods", "rolling-updates", "scaling"];

/** @param {Span} span */
const cost = ({ elapsed, longest }) => `${duration(elapsed)}; longest task ${duration(longest)}`;

/**
 * @param {Setting} setting
 * @param {string[]} chapters
 */
async function* responsiveness(setting, chapters) {
  const [ours, theirs] = [await timeTo(setting, LAB), await timeTo(setting, PEER)];
  const share = `${duration(ours)}: ${(ours / theirs).toFixed(2)} of the peer's`;
  const stepped = await timeTo(setting, { ...PEER, url: `${PEER.url}?stepped` });
  const peer = `${duration(theirs)}; ${duration(stepped)} with its clock stepped by hand`;
  yield ["Navigation to a working lab, or a ready cluster", share, peer, "half", "a quarter"];
  yield ["Longest main-thread task while a 1,000-Pod rollout plays", duration((await rollout(setting)).longest), "", "50 ms", "16 ms"];

  const uses = await controls(setting, chapters);
  for (const control of CONTROLS) {
    const own = uses.filter(({ name }) => name === control).sort((a, b) => b.usual - a.usual);
    const [dearest] = own;
    if (!dearest) throw new Error(`${control} never had an effect`);
    const labs = new Set(own.map(({ lab }) => lab)).size;
    const figures = [
      `median ${duration(median(own.map((it) => it.usual)))}`,
      `dearest ${duration(dearest.usual)} (${dearest.lab})`,
      `${own.filter((it) => it.usual > 16).length} over the limit`,
      `worst single time ${duration(Math.max(...own.map((it) => it.worst)))}`,
    ];
    yield [`${control}, ${own.length} uses in ${labs} labs`, figures.join("; "), "", "16 ms"];
  }

  yield ["Opening the editor", cost(await editor(setting))];
  const { opening, checking } = await exercise(setting);
  yield ["Opening an exercise", cost(opening)];
  yield ["Running its solution and checking it", cost(checking)];
  yield ["A first search", cost(await search(setting))];
}

/** @param {Setting} setting */
async function* measure(setting) {
  yield ["Gzipped bytes before the first chapter can be read", kilobytes(await bytesBefore(setting, TEXT)), "", "60 kB", "30 kB"];
  const bytes = [await bytesBefore(setting, LAB), await bytesBefore(setting, PEER)];
  yield ["Gzipped bytes before its lab works", ...bytes.map(kilobytes), "900 kB", "600 kB"];
  yield* responsiveness(setting, CHAPTERS);
  for (const size of [30, 300]) yield [`Opening a share link of ${size} rollouts`, cost(await link(setting, size))];
  for (const size of [30, 300]) yield [`Grading ${size} results`, cost(await grading(setting, size))];
  for await (const [name, ...cells] of responsiveness({ ...setting, throttle: 4 }, SAMPLE)) {
    yield [`At 4× throttle: ${name}`, ...cells.slice(0, 2)];
  }
}

export async function* page() {
  const [browser, { origin, server }] = [await chromium.launch(chromiumOptions()), await serve()];
  try {
    yield* measure({ browser, origin, throttle: 1 });
  } finally {
    await browser.close();
    server.close();
  }
}
