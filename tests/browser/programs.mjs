// Finds the browsers. It is JavaScript, so that the benchmark can import it under plain Node.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function onPath(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** How Playwright is to launch Chromium. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!executablePath || !existsSync(executablePath)) {
    throw new Error("Chromium is missing. Install it, or set CHROMIUM to its path.");
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
