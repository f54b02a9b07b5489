// Times in webernetes the life cycle that ../run.mjs times here, and prints one JSON line.
// Usage: node bench/peer/run.mjs REPLICAS
// It gives up after CAP_S seconds, 300 by default.
import { register } from "node:module";
import { setImmediate } from "node:timers/promises";

import { boot, isReady, podsIn, STEP_MS, stepping } from "./cluster.mjs";

/** @import { Cluster as Peer, ProcessContext, V1Deployment } from "@ngrok/webernetes" */

const replicas = Number(process.argv[2]);
if (!Number.isInteger(replicas) || replicas < 1) {
  console.error("usage: node bench/peer/run.mjs REPLICAS");
  process.exit(2);
}
const nodes = Math.max(3, Math.ceil(replicas / 100));
const CAP_MS = Number(process.env.CAP_S ?? 300) * 1000;
const IDLE_MS = 600_000;
const namespace = "default";

// The package's imports have no file extensions, which Node cannot resolve unaided.
register(`data:text/javascript,${encodeURIComponent(`
  export const resolve = (s, c, next) => !s.startsWith(".") ? next(s, c)
    : next(s + ".js", c).catch(() => next(s + "/index.js", c)).catch(() => next(s, c));`)}`);
const { BaseImage, Cluster } = await import("@ngrok/webernetes");

/** @type {Record<string, { wallMs: number, cpuMs: number, simMs: number, probes: number, starts: number }>} */
const phases = {};
const peakRssMb = () => Math.round(process.resourceUsage().maxRSS / 1024);
const result = { peer: "webernetes@0.3.5", replicas, nodes, stepMs: STEP_MS, loadedRssMb: peakRssMb(), phases };
/** @type {Peer | undefined} */
let made;
const cluster = () => (made ??= new Cluster({ nodes }));
/** @type {V1Deployment | undefined} */
let deployment;
let endPhase = () => "";
let [probes, starts] = [0, 0];

/** @param {string} outcome */
function finish(outcome) {
  console.log(JSON.stringify({ ...result, outcome, peakRssMb: peakRssMb() }));
  process.exit(outcome === "complete" ? 0 : 1);
}

/** Callbacks call this too, because long chains of promises starve timers. */
function checkCap() {
  if (performance.now() > CAP_MS) finish(`capped in ${endPhase()}`);
}

/** @type {import("./cluster.mjs").Until} */
const until = (done) => stepping(cluster(), () => setImmediate(checkCap()))(done);

/**
 * @param {string} name
 * @param {() => Promise<unknown>} act
 * @param {(simMs: number) => boolean | Promise<boolean>} done
 */
async function phase(name, act, done) {
  const from = { wall: performance.now(), cpu: process.cpuUsage(), sim: cluster().clock.nowMs(), probes, starts };
  const simMs = () => cluster().clock.nowMs() - from.sim;
  endPhase = () => {
    const { user, system } = process.cpuUsage(from.cpu);
    const [wallMs, cpuMs] = [Math.round(performance.now() - from.wall), Math.round((user + system) / 1000)];
    phases[name] = { wallMs, cpuMs, simMs: simMs(), probes: probes - from.probes, starts: starts - from.starts };
    return name;
  };
  await act();
  await until(() => done(simMs()));
  endPhase();
}

/** @param {string} version */
const image = (version) =>
  class extends BaseImage {
    static imageName = "web";
    static imageVersion = version;
    defaultCommand = ["serve"];
    /** @param {ProcessContext} context */
    exec(context) {
      starts++;
      context.listenHttp(8080, () => {
        probes++;
        checkCap();
        return Promise.resolve({ status: 200, body: "ok" });
      });
      return context.waitUntilKilled();
    }
  };

async function start() {
  for (const version of ["1", "2"]) cluster().registerImage(image(version));
  cluster().pause();
  await boot(cluster(), until);
  const follow = (/** @type {unknown} */ _, /** @type {V1Deployment} */ latest) => {
    deployment = latest;
    checkCap();
  };
  cluster().informer("deployments", follow, { namespace });
}

/** @param {string} image */
const apply = (image) => () =>
  cluster().apply([
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "web", namespace },
      spec: {
        replicas,
        selector: { matchLabels: { app: "web" } },
        strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: "25%", maxUnavailable: "25%" } },
        template: {
          metadata: { labels: { app: "web" } },
          spec: { containers: [{ name: "web", image, readinessProbe: { httpGet: { path: "/", port: 8080 }, periodSeconds: 5 } }] },
        },
      },
    },
  ]);

const readyPods = async () => (await podsIn(cluster(), namespace)).filter(isReady);

async function deleteATenth() {
  const names = (await readyPods()).slice(0, Math.ceil(replicas / 10)).map((pod) => pod.metadata?.name ?? "");
  await Promise.all(names.map((name) => cluster().api.corev1.deleteNamespacedPod({ namespace, name })));
}

/**
 * Listing Pods is costly, so it only confirms what the Deployment's status already claims.
 * @param {string} image
 */
const settled = (image) => async () => {
  const { spec, status } = deployment ?? {};
  if (spec?.template.spec?.containers[0]?.image !== image) return false;
  if ([status?.replicas, status?.updatedReplicas, status?.availableReplicas].some((count) => count !== replicas)) return false;
  const ready = await readyPods();
  return ready.length === replicas && ready.every((pod) => pod.spec?.containers[0]?.image === image);
};

await phase("boot", start, () => true);
await phase("create", apply("web:1"), settled("web:1"));
await phase("rollout", apply("web:2"), settled("web:2"));
await phase("heal", deleteATenth, settled("web:2"));
await phase("idle", () => Promise.resolve(), (simMs) => simMs >= IDLE_MS);
finish((await settled("web:2")()) ? "complete" : "unhealthy after idle");
