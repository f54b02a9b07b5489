// What the lab's tests do to it.

import type { Page } from "@playwright/test";
import { button, expect, open, terminalOutput } from "./book";

export const prompt = (page: Page) => page.getByRole("textbox", { name: "Terminal", exact: true });
export const editor = (page: Page) => page.getByRole("textbox", { name: /YAML editor/ });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const position = (page: Page) => page.locator(".position");

/** The Pods in the picture whose health is this, such as `available` or `leaving`. */
export const podsThatAre = (page: Page, health: string) => page.locator(`.pod[data-uid][data-health="${health}"]`);

export const manifest = (replicas: number, image = "nginx:1.25") => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: ${replicas}
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - name: web
        image: ${image}
`;

export async function type(page: Page, command: string): Promise<void> {
  await prompt(page).fill(command);
  await prompt(page).press("Enter");
}

export async function settle(page: Page): Promise<void> {
  await button(page, "Skip to settled").click();
  await expect(position(page)).toContainText("settled");
}

/** Opens the playground and pauses it, so that nothing depends on the machine's speed. Runs a script until it settles. */
export async function paused(page: Page, script?: string): Promise<void> {
  await open(page, "en/playground");
  await button(page, "Pause").click();
  if (!script) return;
  await type(page, `${script}; echo set' 'up`);
  await settle(page);
  await expect(terminalOutput(page)).toContainText("set up");
}

export const WEB = "kubectl create deployment web --image=nginx:1.25 --replicas=3";
