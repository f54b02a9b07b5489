import AxeBuilder from "@axe-core/playwright";
import { button, expect, pods, terminalOutput, test } from "./book";
import { paused, podsThatAre, region, settle, type, WEB } from "./lab";

// It has settled once its progress deadline has passed.
const STUCK = `${WEB}; kubectl patch deployment web -p '{"spec":{"progressDeadlineSeconds":10}}'; sleep 5
kubectl set image deployment/web nginx=nginx:no-such-tag`;

test("the cluster shows by node and as a table", async ({ page }) => {
  await paused(page, `${WEB}; kubectl set resources deployment web --requests=cpu=500m`);
  await button(page, "Nodes").click();
  await expect(page.locator(".node:has(.pod) .gauge").first()).toContainText(/CPU (500m|1)\/2/);
  await expect(pods(page)).toHaveCount(3);
  await button(page, "Table").click();
  await expect(page.getByRole("row", { name: /Pod Ready worker-/ })).toHaveCount(3);
  await expect(page.getByRole("row", { name: /Deployment 3\/3 ready/ })).toBeVisible();
});

test("hundreds of Pods are dots, and thousands are counts", async ({ page }) => {
  await paused(page);
  await type(page, "kubectl create deployment web --image=nginx --replicas=100");
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(page.locator(".dots i")).toHaveCount(100);
  await type(page, "kubectl scale deployment web --replicas=1000");
  await expect(page.locator(".dots i")).toHaveCount(0);
  await expect(page.locator(".counts")).toHaveText("100 Pending");
});

test("a dot opens its own Pod", async ({ page }) => {
  await paused(page, "kubectl create deployment web --image=nginx --replicas=70");
  const name = page.locator(".identity strong");
  await page.locator(".dots i").first().click();
  await expect(name).toContainText("web-");
  const first = await name.innerText();
  await page.locator(".dots i").last().click();
  await expect(name).not.toHaveText(first);
  await expect(name).toContainText("web-");
});

test("the picture scrolls to the workload that a command changes", async ({ page }) => {
  await paused(page, "for name in a b c d e f; do kubectl create deployment $name --image=nginx; done");
  for (const name of ["a", "f", "a"]) {
    await type(page, `kubectl annotate deployment ${name} turn=$RANDOM --overwrite`);
    await expect(region(page, "Cluster").getByRole("button", { name: `Deployment ${name}` })).toBeInViewport();
  }
  await expect(region(page, "Cluster").getByRole("button", { name: "Deployment f" })).not.toBeInViewport();
});

test("Why? follows a stuck rollout down to its cause", async ({ page }) => {
  await paused(page, STUCK);
  await expect(podsThatAre(page, "failing")).toContainText(/ImagePullBackOff|ErrImagePull/);
  await region(page, "Cluster").getByRole("button", { name: "Why?" }).click();
  const links = page.locator(".why li");
  await expect(links.first()).toContainText("Deployment controller");
  await expect(links.last()).toContainText("nginx:no-such-tag");
});

test("an object shows its YAML with the last change marked, its events and its logs", async ({ page }) => {
  await paused(page, `${WEB}; kubectl run talker --image=busybox -- sh -c 'echo hello $((6 * 7)); sleep 9999'`);
  await button(page, "Deployment web").click();
  await type(page, "kubectl scale deployment web --replicas=4");
  await expect(page.locator(".yaml").first()).toHaveText("spec: replicas: 3 replicas: 4");
  await expect(page.locator(".yaml").last().locator("ins")).toContainText(["replicas: 4"]);
  await button(page, "Its events").click();
  await expect(region(page, "Tools")).toContainText("Scaled up replica set");
  await button(page, "Inspect pod talker").click();
  await button(page, "Logs").click();
  await expect(page.locator(".logs")).toHaveText("hello 42");
});

test("past steps can be filtered by actor and object, and rewound to", async ({ page }) => {
  await paused(page, `${WEB}; kubectl run solo --image=nginx`);
  await button(page, "History").click();
  const entries = page.getByRole("list", { name: "History" }).getByRole("listitem");
  await page.getByLabel("Filter by actor").selectOption("scheduler");
  await expect(entries).toHaveCount(4);
  await page.getByLabel("Filter by object").fill("solo");
  await expect(entries).toHaveCount(1);
  await entries.getByRole("button").click();
  await expect(region(page, "Reasoning")).toContainText("Pod solo");
  await expect(podsThatAre(page, "available")).toHaveCount(0);
});

test("faults run their commands, from the menu and from the thing itself", async ({ page }) => {
  await paused(page, WEB);
  await button(page, "Break something").click();
  await page.getByRole("button", { name: /^Crash its container/ }).click();
  await expect(terminalOutput(page)).toContainText("sim container crash web-");
  await settle(page);
  await expect(page.locator(".restarts")).toHaveText("↻1");

  await page.getByRole("button", { name: /^ReplicaSet controller/ }).click();
  await button(page, "Stop it").click();
  await pods(page).first().click();
  await button(page, "Skip to settled").click();
  await expect(page.locator(".vacancy")).toHaveCount(1);
  await expect(page.locator(".queued")).toContainText("ReplicaSet web-");
  await button(page, "Start it").click();
  await settle(page);
  await expect(podsThatAre(page, "available")).toHaveCount(3);
});

test("requests flow to a Service's ready Pods, and those that fail are counted and charted", async ({ page }) => {
  await paused(page, `${WEB} --port=80; kubectl expose deployment web`);
  await button(page, "Service web").click();
  await button(page, "Send it requests").click();
  await type(page, "sleep 2");
  await settle(page);
  await expect(page.locator(".traffic")).toContainText("40 served · 0 failed");
  await expect(page.locator(".wire")).toHaveCount(3);
  await type(page, "kubectl scale deployment web --replicas=0; sleep 5");
  await settle(page);
  await expect(page.locator(".traffic")).toContainText(/[1-9]\d* failed/);
  await expect(page.locator(".wire")).toHaveCount(0);
  await expect(page.locator(".plot .failed")).toBeVisible();
});

test("every kind of workload is drawn with its Pods", async ({ page }) => {
  const spec = "selector: {matchLabels: {app: $1}}, template: {metadata: {labels: {app: $1}}, spec: {containers: [{name: c, image: nginx}]}}";
  const create = `create() { printf '%s\\n' "apiVersion: apps/v1" "kind: $2" "metadata: {name: $1}" "spec: {${spec}}" | kubectl create -f -; }`;
  await paused(page, `${create}; create db StatefulSet; create agent DaemonSet; kubectl create job once --image=busybox`);
  const drawn = (name: string) => page.locator(".workload", { has: button(page, name) }).locator(".pod .state");
  await expect(drawn("StatefulSet db")).toHaveText(["Ready"]);
  await expect(drawn("DaemonSet agent")).toHaveText(["Ready", "Ready", "Ready"]);
  await expect(drawn("Job once")).toHaveText(["Completed"]);
  await expect(page.locator(".relay")).toContainText("StatefulSet controller");
});

test("the focus goes to the picture when its Pod is gone", async ({ page }) => {
  await paused(page, "kubectl run solo --image=nginx");
  await button(page, "Play").click();
  await button(page, "Delete pod solo").press("Enter");
  await expect(pods(page)).toHaveCount(0);
  await expect(page.locator(".viewport")).toBeFocused();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing wrong with a busy lab in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await paused(page, `kubectl get pod nobody; ${STUCK}`);
    const audit = async (part: string) => {
      const axe = new AxeBuilder({ page }).include(part).options({ rules: { "target-size": { enabled: true } } });
      const { violations } = await axe.analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    };
    for (const names of [["Editor"], ["Nodes", "History"], ["Table", "Events"], ["Owners", "Why?"]]) {
      for (const name of names) await button(page, name).first().click();
      await audit(".lab");
    }
    await button(page, "Break something").click();
    await audit(".menu");
  });
}
