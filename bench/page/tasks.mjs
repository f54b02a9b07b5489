// What the page's main thread did, from Chromium's trace. The Long Tasks API reports nothing under 50 ms.
import assert from "node:assert/strict";

/** @import { Page } from "@playwright/test" */
/** @typedef {{ name: string, cat: string, ph: string, pid: number, tid: number, ts: number, dur?: number }} TraceEvent */
/** @typedef {{ name: string, elapsed: number, longest: number }} Span From one mark to the next, in milliseconds. */

const MARKS = "blink.user_timing";

/**
 * The spans that begin at the marks which `work` makes.
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<Span[]>}
 */
export async function traced(page, work) {
  const browser = page.context().browser() ?? assert.fail();
  await browser.startTracing(page, { categories: [MARKS, "disabled-by-default-devtools.timeline"] });
  await work();
  await page.evaluate(() => void performance.mark("end"));
  /** @type {unknown} */
  const trace = JSON.parse(String(await browser.stopTracing()));
  const events = /** @type {{ traceEvents: TraceEvent[] }} */ (trace).traceEvents.sort((a, b) => a.ts - b.ts);
  const { pid, tid } = events.find(({ name }) => name === "end") ?? assert.fail("the trace is incomplete");
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  // A navigation's own times are in the same category, but are not instants.
  const marks = own.filter(({ cat, ph }) => cat === MARKS && ph === "I");
  const tasks = own.filter(({ name }) => name === "RunTask");
  return marks.slice(0, -1).map(({ name, ts: from }, at) => {
    const to = marks[at + 1]?.ts ?? from;
    // A task belongs to the span in which it ends, so the one that makes a mark counts after the mark.
    const within = tasks.filter(({ ts, dur = 0 }) => ts + dur > from && ts + dur <= to);
    return { name, elapsed: (to - from) / 1000, longest: Math.max(0, ...within.map(({ dur = 0 }) => dur)) / 1000 };
  });
}
