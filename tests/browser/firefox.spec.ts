// Playwright's own Firefox is a patched build. This drives the system's, over WebDriver BiDi.

import { expect, firefox, test } from "@playwright/test";
import { pods } from "./book";
import { onPath } from "./programs";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

test("in Firefox, the managed Pod is replaced and the bare one is not", async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.CI, "Firefox is missing. Install it, or set FIREFOX to its path.");
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, args: [] });
  try {
    const page = await browser.newPage();
    await page.goto(`${baseURL}#/en/pods`);
    await expect(pods(page)).toHaveCount(2);
    await page.getByRole("button", { name: "Run", exact: true }).first().click();
    await expect(pods(page, "solo")).toHaveCount(0);
    await expect(pods(page, "web-")).toHaveCount(1);
  } finally {
    await browser.close();
  }
});
