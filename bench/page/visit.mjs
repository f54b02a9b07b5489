// A first visit to the site: a fresh profile, with nothing cached or saved.
import assert from "node:assert/strict";
import { setTimeout as rest } from "node:timers/promises";

import { sum } from "../figures.mjs";
import { makeReader } from "./reader.mjs";

/** @import { Browser, Page } from "@playwright/test" */
/** @import { Reader } from "./reader.mjs" */
/** @typedef {{ browser: Browser, origin: string, throttle: number }} Setting */

/**
 * @template T
 * @param {Setting} setting
 * @param {(page: Page) => Promise<T>} use
 */
export async function visit({ browser, origin, throttle }, use) {
  // The service worker would fetch the whole book once the lab is ready.
  const context = await browser.newContext({ baseURL: origin, serviceWorkers: "block", viewport: { width: 1440, height: 900 } });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await untilQuiet(browser);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: throttle });
    const result = await use(page);
    assert.deepEqual(await page.pageErrors(), []);
    return result;
  } finally {
    await context.close();
  }
}

/**
 * A new window loads the browser's own interface, which would take the processor from the page.
 * @param {Browser} browser
 */
async function untilQuiet(browser) {
  const session = await browser.newBrowserCDPSession();
  const spent = async () => sum((await session.send("SystemInfo.getProcessInfo")).processInfo.map((it) => it.cpuTime));
  for (let [before, now] = [-1, await spent()]; Math.abs(now - before) > 0.025; [before, now] = [now, await spent()]) await rest(250);
  await session.detach();
}

/**
 * Opens a route such as `playground`, and waits for the app.
 * @param {Page} page
 * @param {string} route
 */
export async function open(page, route) {
  await page.goto(`/#/en/${route}`, { waitUntil: "networkidle" });
  await inPage(page, (reader) => reader.see("html[data-app=ready] #text h1"));
}

/**
 * Runs a function in the page. It can see only its arguments.
 * @template T
 * @param {Page} page
 * @param {(reader: Reader, value: string) => Promise<T>} script
 * @returns {Promise<T>}
 */
export const inPage = (page, script, value = "") => page.evaluate(`(${String(script)})((${String(makeReader)})(), ${JSON.stringify(value)})`);
