import { button, expect, open, pods, terminalOutput, test } from "./book";
import { manifest, paused, prompt, region, settle, type, WEB } from "./lab";

test("a heredoc runs whether it is pasted whole or typed line by line", async ({ page }) => {
  await open(page, "en/playground");
  await type(page, `kubectl apply -f - <<EOF\n${manifest(2)}EOF`);
  await expect(terminalOutput(page)).toContainText("deployment.apps/web created");
  await expect(pods(page)).toHaveCount(2);
  for (const line of ["tr a-z A-Z <<END", "<b>one</b>", "END"]) await type(page, line);
  await expect(terminalOutput(page)).toContainText("<B>ONE</B>");
});

test("the arrows recall commands, and Tab completes verbs, flags and live names", async ({ page }) => {
  await paused(page, WEB);
  await prompt(page).fill("half typed");
  await prompt(page).press("ArrowUp");
  await expect(prompt(page)).toHaveValue(/^kubectl create deployment web/);
  await prompt(page).press("ArrowDown");
  await expect(prompt(page)).toHaveValue("half typed");

  await prompt(page).fill("");
  for (const start of ["kubec", "sca", "deployment w", "--replic"]) {
    await page.keyboard.insertText(start);
    await page.keyboard.press("Tab");
  }
  await expect(prompt(page)).toHaveValue("kubectl scale deployment web --replicas ");
  await prompt(page).fill("kubectl rollout res");
  await page.keyboard.press("Tab");
  await expect(page.locator(".choices span")).toHaveText(["restart", "resume"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(prompt(page)).not.toBeFocused();
});

test("a blocked command says what it waits for, while another tab goes on", async ({ page }) => {
  await paused(page, WEB);
  await type(page, "kubectl get pods -w");
  await expect(region(page, "Shell")).toContainText("Watching pods for changes. Time stands still");
  await button(page, "New shell").click();
  await type(page, "kubectl run solo --image=nginx");
  await settle(page);
  await expect(terminalOutput(page)).not.toContainText("NAME");
  await button(page, "Shell").click();
  await expect(terminalOutput(page)).toContainText(/solo +1\/1 +Running/);
  await prompt(page).press("Control+c");
  await expect(region(page, "Shell")).not.toContainText("Watching");
});

test("watch redraws one screen, and an endless loop can be interrupted", async ({ page }) => {
  await open(page, "en/playground");
  await type(page, "watch -n 1 'echo >> beats; wc -l < beats | sed s/^/beat-/'");
  await expect(terminalOutput(page)).toContainText(/beat-([2-9]|\d\d)/);
  expect((await terminalOutput(page).innerText()).match(/beat-\d/g)).toHaveLength(1);
  await prompt(page).press("Control+c");
  await type(page, "while :; do :; done");
  await button(page, "Ctrl-C").click();
  await type(page, "echo $((6 * 7)) alive");
  await expect(terminalOutput(page)).toContainText("42 alive");
});

test("of very long output the end is shown, and the cut is marked", async ({ page }) => {
  await paused(page, "seq 5000");
  await expect(terminalOutput(page)).toContainText(/Earlier output is not shown.*\b4999\s5000\b/s);
  await expect(terminalOutput(page)).not.toContainText(/\b2000\b/);
});

test("a flood of output arrives whole and in order, and again after a scrub", async ({ page }) => {
  const numbers = Array.from({ length: 90 }, (_, at) => `${at + 1}.`);
  const printed = terminalOutput(page).locator(".out").filter({ hasText: /^\d+\.$/ });
  await paused(page, "for n in $(seq 90); do sleep 0.1; printf $n.; echo >&2; done");
  await expect(printed).toHaveText(numbers);
  await page.getByRole("slider").press("Home");
  await expect(printed).toHaveCount(0);
  await page.getByRole("slider").press("End");
  await expect(printed).toHaveText(numbers);
});

test("keys that an input method is using are left to it", async ({ page }) => {
  await paused(page);
  await prompt(page).fill("echo ni");
  for (const key of ["Enter", "Tab", "ArrowUp"]) {
    await prompt(page).dispatchEvent("keydown", { key, isComposing: true });
    await prompt(page).dispatchEvent("keydown", { key, keyCode: 229 });
  }
  await expect(prompt(page)).toHaveValue("echo ni");
  await expect(terminalOutput(page)).toBeEmpty();
});

test("a Run button waits for the command before it, and says so, while a Pod's × acts at once", async ({ page }) => {
  await open(page, "en/pods");
  await type(page, "sleep 1000; echo first' 'ended");
  const block = page.locator("#text .command").first();
  await block.getByRole("button", { name: "Run" }).click();
  await expect(page.locator(".ahead")).toContainText("waits for the command above");
  await pods(page, "web").first().click();
  await expect(terminalOutput(page)).toContainText(/pod "web-.*" deleted/);
  await expect(terminalOutput(page)).not.toContainText("first ended");
  await settle(page);
  const script = await block.locator(".input").textContent();
  await expect(terminalOutput(page)).toContainText(`first ended ${script}`);
});

test("a Run button does not wait for a watch", async ({ page }) => {
  await open(page, "en/pods");
  await type(page, "kubectl get pods -w");
  const block = page.locator("#text .command").first();
  await block.getByRole("button", { name: "Run" }).click();
  await expect(terminalOutput(page)).toContainText(`${await block.locator(".input").textContent()}`);
  await expect(region(page, "Shell")).toContainText("Watching pods");
});

test("a block that is to be stepped through finishes the command before it, and pauses", async ({ page }) => {
  await open(page, "en/reconcile-loop/relay");
  await type(page, "sleep 100");
  await page.locator("#text .command[data-step] .run").first().click();
  await expect(terminalOutput(page)).toContainText("deployment.apps/taskboard created");
  await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "true");
  await expect(pods(page)).toHaveCount(0);
});

test("Enlarge gives the terminal the room of the reasoning and the chart", async ({ page }) => {
  await paused(page, "seq 100 115");
  await button(page, "Enlarge").click();
  await expect(terminalOutput(page).locator(".out").first()).toBeInViewport({ ratio: 1 });
  await expect(region(page, "Reasoning")).toBeHidden();
  await button(page, "Enlarge").click();
  await expect(region(page, "Reasoning")).toBeVisible();
});
