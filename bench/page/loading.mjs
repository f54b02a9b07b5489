// What it takes to reach chapter 1 and its lab, in bytes and in time, and to reach the peer's cluster.
import assert from "node:assert/strict";

import { median, sum } from "../figures.mjs";
import { gzipped, pathOf } from "./site.mjs";
import { visit } from "./visit.mjs";

/** @import { Page } from "@playwright/test" */
/** @import { Setting } from "./visit.mjs" */
/** @typedef {{ url: string, sign: string, prove: (page: Page) => Promise<unknown>, spare?: RegExp }} Goal */

const DELETE = '.pod [aria-label^="Delete pod web-"]';
const PATIENCE = { timeout: 20_000 };

/** @type {Goal} */
export const TEXT = {
  url: "/",
  sign: "#text h1",
  prove: (page) => page.locator("#text p").first().waitFor(PATIENCE),
  // These are asked for once the text is in place, and on the loopback may arrive before it is laid out.
  spare: /^\/app/,
};

/** @type {Goal} */
export const LAB = {
  url: "/",
  sign: DELETE,
  async prove(page) {
    const label = await page.locator(DELETE).getAttribute("aria-label", PATIENCE);
    await page.locator(DELETE).click(PATIENCE);
    await page.locator(`${DELETE}:not([aria-label="${label}"])`).waitFor(PATIENCE);
  },
};

/** @type {Goal} */
export const PEER = { url: "/peer/", sign: "output", prove: (page) => page.getByText("ready").waitFor(PATIENCE) };

/**
 * How long after navigation the goal's sign shows, and the files that have arrived by then.
 * @param {Setting} setting
 * @param {Goal} goal
 */
const reach = (setting, { url, sign }) =>
  visit(setting, async (page) => {
    await page.addInitScript((sign) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(sign)) return;
        performance.mark("reached");
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true });
    }, sign);
    await page.goto(url, { waitUntil: "commit" });
    const reached = await page.waitForFunction(() => performance.getEntriesByName("reached")[0]?.startTime, null, { polling: 100 });
    const ms = Number(await reached.jsonValue());
    const urls = await page.evaluate((ms) => {
      const arrived = performance.getEntriesByType("resource").filter((it) => it.startTime + it.duration <= ms);
      return [location.href, ...arrived.map(({ name }) => name)];
    }, ms);
    return { ms, paths: new Set(urls.map(pathOf)) };
  });

/**
 * The gzipped bytes that arrive before a goal. A second visit, in which no other request is answered, proves that they
 * are enough.
 * @param {Setting} setting
 * @param {Goal} goal
 */
export async function bytesBefore(setting, goal) {
  const paths = new Set([...(await reach(setting, goal)).paths].filter((path) => !goal.spare?.test(path)));
  await visit(setting, async (page) => {
    await page.route(({ href }) => !paths.has(pathOf(href)), () => undefined);
    await page.goto(goal.url, { waitUntil: "commit" });
    await goal.prove(page).catch((error) => assert.fail(`${[...paths].join(" ")} are not enough: ${error}`));
  });
  return sum([...paths].map((path) => gzipped(path)?.length ?? 0));
}

/**
 * The median of nine first visits.
 * @param {Setting} setting
 * @param {Goal} goal
 */
export async function timeTo(setting, goal) {
  const visits = [];
  while (visits.length < 9) visits.push((await reach(setting, goal)).ms);
  return median(visits);
}
