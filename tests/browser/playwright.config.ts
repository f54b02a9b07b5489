import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./programs.mjs";

// Workers read this file again, and must agree on the port.
const port = (process.env.RECONCILE_PORT ??= String(20000 + (process.pid % 10000)));

export default defineConfig({
  outputDir: "../../target/browser",
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    // The repository's root is served, so that the site is under a sub-path.
    baseURL: `http://127.0.0.1:${port}/dist/`,
    // Only the tests of working offline want the whole site fetched.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: chromiumOptions(),
  },
  webServer: { command: `npx sirv . --dev --quiet --host 127.0.0.1 --port ${port}`, cwd: "../..", port: Number(port) },
});
