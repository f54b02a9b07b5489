import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Any test fails if the page logs an error or asks another host for anything. `complaints` is what it has done. */
export const test = base.extend<{ complaints: string[] }>({
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("request", (request) => {
        if (!["", "127.0.0.1"].includes(new URL(request.url()).hostname)) complaints.push(request.url());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a route such as `en/playground`, and waits for its lab. */
export async function open(page: Page, route: string): Promise<void> {
  await page.goto(`#/${route}`);
  await expect(page.getByRole("button", { name: "Reset", exact: true }).or(page.getByRole("button", { name: "重置" }))).toBeAttached();
}

export const LANGUAGES = ["en", "zh"];
export const CHAPTERS = readdirSync(`${import.meta.dirname}/../../content/en`)
  .filter((file) => file.endsWith(".md"))
  .map((file) => basename(file, ".md"));

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
export const terminalOutput = (page: Page) => page.getByRole("log", { name: /Terminal output|终端输出/ });

/** The delete buttons of the Pods whose names start with `prefix`. */
export const pods = (page: Page, prefix = "") => page.getByRole("button", { name: new RegExp(`^Delete pod ${prefix}`) });
