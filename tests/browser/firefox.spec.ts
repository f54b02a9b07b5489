// Playwright needs a patched Firefox of its own, so Puppeteer drives the system's.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { onPath } from "./programs.mjs";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

test("in Firefox, the managed Pod is replaced and the bare one is not", async ({ baseURL, viewport }) => {
  test.skip(!executablePath && !process.env.CI, "Firefox is missing. Install it, or set FIREFOX to its path.");
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath, timeout: 0, defaultViewport: viewport });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const pods = () => page.$$eval("[aria-label^='Delete pod ']", (all) => all.map((it) => it.getAttribute("aria-label")));
    await page.goto(`${baseURL}#/en/pods`);
    await expect.poll(pods, { timeout: 90_000 }).toContain("Delete pod solo");
    const before = await pods();
    await page.locator(".run").click();
    await expect.poll(async () => (await pods()).map((pod) => before.includes(pod))).toEqual([false]);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
