import { readFile } from "node:fs/promises";
import { button, expect, pods, terminalOutput, test } from "./book";
import { editor, manifest, paused, settle, type, WEB } from "./lab";

test("an invalid manifest gets Kubernetes' error, marked at its line, and changes nothing", async ({ page }) => {
  await paused(page, "mkdir elsewhere; cd elsewhere");
  const typed = manifest(2).replace("replicas", "replica");
  await editor(page).fill(typed);
  await expect(page.locator(".at-fault")).toHaveText("  replica: 2");
  await button(page, "Apply").click();
  await expect(terminalOutput(page).locator(".err")).toContainText('unknown field "spec.replica"');
  await expect(terminalOutput(page).getByRole("note")).toContainText("replicas");
  await button(page, "web.yaml line 6").click();
  await expect(editor(page)).toBeFocused();
  await settle(page);
  await expect(pods(page)).toHaveCount(0);
  await expect(editor(page).locator(".cm-line")).toHaveText(typed.split("\n"));
});

test("the editor says whether Apply will start a rollout, and shows the difference", async ({ page }) => {
  await paused(page);
  const verdict = page.locator(".verdict");
  await editor(page).fill(manifest(2));
  await expect(verdict).toContainText("Will create Deployment web.");
  await editor(page).press("Control+Enter");
  await expect(verdict).toContainText("already matches");
  await editor(page).fill(manifest(4));
  await expect(verdict).toContainText("from 2 to 4, with no rollout");
  await editor(page).fill(manifest(2, "nginx:1.26"));
  await expect(verdict).toContainText("Will start a rollout");
  await button(page, "Diff").click();
  await expect(page.locator(".difference del")).toContainText("nginx:1.25");
  await expect(page.locator(".difference ins")).toContainText("nginx:1.26");
  await editor(page).fill(manifest(2).replace("replicas", "replica"));
  await expect(page.locator(".at-fault")).toHaveText(["  replica: 2"]);
});

test("fields complete from the schema, and explain themselves", async ({ page }) => {
  await paused(page);
  await editor(page).fill(`${manifest(2)}        `);
  await editor(page).pressSequentially("imagePullP");
  await page.getByRole("option", { name: /imagePullPolicy/ }).click();
  await editor(page).pressSequentially("N");
  await page.getByRole("option", { name: /^Never/ }).click();
  await expect(editor(page).locator(".cm-line").last()).toHaveText("        imagePullPolicy: Never");
  await editor(page).press("F1");
  await expect(page.locator(".field-help")).toContainText("Image pull policy");
});

test("kubectl explain answers in a paused lab, once the descriptions have been fetched", async ({ page }) => {
  await paused(page);
  await type(page, "kubectl explain deployment.spec.replicas");
  await expect(terminalOutput(page)).toContainText("Number of desired pods");
});

test("kubectl edit opens in the editor, and waits to be applied or cancelled", async ({ page }) => {
  await paused(page, "kubectl create configmap colours --from-literal=sky=blue");
  await type(page, "kubectl edit configmap colours");
  await button(page, "Cancel").click();
  await expect(terminalOutput(page)).toContainText("Edit cancelled");
  await type(page, "kubectl edit configmap colours; kubectl get configmap colours -o jsonpath='sky is {.data.sky}'");
  await editor(page).getByText("blue").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("ish");
  await button(page, "Apply").click();
  await settle(page);
  await expect(terminalOutput(page)).toContainText("sky is blueish");
});

test("files can be dropped in, changed by commands and downloaded", async ({ page }) => {
  await paused(page, WEB);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "我的 app.yaml"));
    return transfer;
  }, manifest(5));
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveAccessibleName(/我的 app\.yaml/);
  await type(page, "sed -i 's/replicas: 5/replicas: 7/' '我的 app.yaml'");
  await expect(editor(page)).toContainText("replicas: 7");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download this file" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(manifest(7));

  await button(page, "New file").click();
  await editor(page).fill("note: kept");
  await button(page, "Reset").click();
  await type(page, "cat file-2.yaml");
  await expect(terminalOutput(page)).toContainText("note: kept");
});
