import { button, expect, open, pods, terminalOutput, test } from "./book";
import { editor, manifest, paused, podsThatAre, position, region, settle, type, WEB } from "./lab";

test("a pasted Deployment rolls between its floor and ceiling, and a deleted Pod is replaced", async ({ page }) => {
  await open(page, "en/playground");
  await editor(page).fill(manifest(10));
  await button(page, "Apply").click();
  await expect(podsThatAre(page, "available")).toHaveCount(10);

  await button(page, "Pause").click();
  await settle(page);
  await editor(page).fill(manifest(10, "nginx:1.26"));
  await button(page, "Apply").click();
  await button(page, "Step").click();
  const [reasoning, budget] = [region(page, "Reasoning"), page.getByRole("group", { name: "Rollout budget" })];
  await expect(reasoning).toContainText("Deployment controller");
  await expect(reasoning).toContainText(/13 the ceiling\s*− 10 wanted by all ReplicaSets\s*= 3/);
  await expect(reasoning).toContainText("Scaled revision 2 up from 0 to 3.");
  await expect(budget).toContainText("ceiling 13");
  await expect(budget).toContainText("floor 8");

  // In the page, as a click and two questions for each of a hundred steps would be slow.
  const readings = await button(page, "Step").evaluate(async (step: HTMLElement) => {
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    const seen: number[][] = [];
    while (!text(".position").includes("settled")) {
      step.click();
      await new Promise((resolve) => setTimeout(resolve));
      seen.push(text(".budget .reading").match(/\d+/g)?.map(Number) ?? []);
    }
    return seen;
  });
  expect(Math.min(...readings.map(([available]) => Number(available)))).toBe(8);
  expect(Math.max(...readings.map(([, wanted]) => Number(wanted)))).toBe(13);
  await expect(page.locator('.pod[data-uid][data-hue="2"]')).toHaveCount(10);

  const uids = () => podsThatAre(page, "available").evaluateAll((all) => all.map((pod) => pod.dataset.uid));
  const before = await uids();
  await pods(page).first().click();
  await expect(terminalOutput(page)).toContainText("kubectl delete pod web-");
  await settle(page);
  const after = await uids();
  expect(after).toHaveLength(10);
  expect(before.filter((uid) => !after.includes(uid))).toEqual([before[0]]);
});

test("Back undoes a step and the terminal with it, and acting in the past branches", async ({ page }) => {
  await paused(page, WEB);
  await type(page, "kubectl scale deployment web --replicas=5");
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(pods(page)).toHaveCount(5);
  await button(page, "Back").click();
  await expect(pods(page)).toHaveCount(3);
  await expect(position(page)).toContainText("rewound");
  await button(page, "Back").click();
  await button(page, "Back").click();
  await expect(terminalOutput(page)).not.toContainText("scaled");

  await type(page, "kubectl scale deployment web --replicas=1");
  await settle(page);
  await expect(pods(page)).toHaveCount(1);
  await expect(terminalOutput(page)).not.toContainText("replicas=5");
});

test("the scrubber rewinds, and going forward again repeats the run", async ({ page }) => {
  await paused(page, `sleep 2; ${WEB}`);
  const names = await pods(page).evaluateAll((all) => all.map((pod) => pod.ariaLabel));
  const scrubber = page.getByRole("slider", { name: "Time" });
  await scrubber.press("Home");
  await expect(pods(page)).toHaveCount(0);
  await scrubber.press("ArrowRight");
  await expect(scrubber).toHaveAttribute("aria-valuetext", "00:01");
  await scrubber.press("End");
  await expect(podsThatAre(page, "available")).toHaveCount(3);
  expect(await pods(page).evaluateAll((all) => all.map((pod) => pod.ariaLabel))).toEqual(names);
});

test("Step can stop at one actor only, and stays put when nothing is left to happen", async ({ page }) => {
  await paused(page);
  await type(page, WEB);
  await page.getByLabel("Stop at").selectOption({ label: "Scheduler" });
  await button(page, "Step").click();
  await expect(region(page, "Reasoning").locator(".who")).toHaveText("Scheduler");
  await expect(page.locator(".relay [aria-current]")).toHaveText(/Scheduler\s*2/);
  await settle(page);
  const settled = await position(page).innerText();
  await button(page, "Step").click();
  await expect(position(page)).toHaveText(settled, { useInnerText: true });
});

test("at 60× minutes pass in seconds, and Reset starts again", async ({ page }) => {
  await paused(page, WEB);
  await type(page, "sleep 120; echo $((6 * 7)) woke");
  await page.getByLabel("Speed").selectOption("60");
  await button(page, "Play").click();
  await expect(terminalOutput(page)).toContainText("42 woke");
  await button(page, "Pause").click();
  await button(page, "Reset").click();
  await expect(position(page)).toContainText("00:00");
  await expect(pods(page)).toHaveCount(0);
  await expect(terminalOutput(page)).toBeEmpty();
});

test("no part of the lab moves or leaves the window as steps go by", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await paused(page, WEB);
  const parts = ["Cluster", "Reasoning", "Shell"].map((name) => region(page, name));
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  const before = await boxes();
  await type(page, "kubectl set image deployment/web nginx=nginx:1.26");
  for (let step = 0; step < 6; step++) {
    await button(page, "Step").click();
    expect(await boxes()).toEqual(before);
  }
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
});
