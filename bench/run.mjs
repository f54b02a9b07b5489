// Times one Deployment's life cycle on the wasm build, and prints one JSON line.
// Usage: ./x bench REPLICAS
import { Bench } from "../target/bench/reconcile_bench.js";

const replicas = Number(process.argv[2]);
if (!Number.isInteger(replicas) || replicas < 1) {
  console.error("usage: ./x bench REPLICAS");
  process.exit(2);
}
// At most 100 replicas a node, under Kubernetes' default limit of 110 Pods.
const nodes = Math.max(3, Math.ceil(replicas / 100));
const PATIENCE_MS = 3_600_000;
const IDLE_MS = 600_000;

/** @typedef {{ wallMs: number, cpuMs: number, simMs: number, starts: number }} Phase */
/** @type {Record<string, Phase>} */
const phases = {};
const peakRssMb = () => Math.round(process.resourceUsage().maxRSS / 1024);
const result = { peer: "reconcile", replicas, nodes, stepMs: 100, loadedRssMb: peakRssMb(), phases };
/** @type {Bench | undefined} */
let booted;
const lab = () => (booted ??= new Bench(nodes));

/** @param {string} outcome */
function finish(outcome) {
  console.log(JSON.stringify({ ...result, outcome, peakRssMb: peakRssMb() }));
  process.exit(outcome === "complete" ? 0 : 1);
}

/**
 * Acts, then lets ticks pass until `done`.
 * @param {string} name
 * @param {() => void} act
 * @param {(simMs: number) => boolean} done
 */
function phase(name, act, done) {
  const from = { wall: performance.now(), cpu: process.cpuUsage(), sim: booted?.now() ?? 0, starts: booted?.starts() ?? 0 };
  const simMs = () => lab().now() - from.sim;
  act();
  for (let passed = simMs(); !done(passed) && passed < PATIENCE_MS; passed = simMs()) lab().tick();
  const { user, system } = process.cpuUsage(from.cpu);
  const tenths = (/** @type {number} */ ms) => Math.round(ms * 10) / 10;
  phases[name] = {
    wallMs: tenths(performance.now() - from.wall),
    cpuMs: tenths((user + system) / 1000),
    simMs: simMs(),
    starts: lab().starts() - from.starts,
  };
  if (simMs() >= PATIENCE_MS) finish(`stuck in ${name}`);
}

/** @param {string} image */
const apply = (image) => () => {
  lab().command(`kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: web}}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: web
        image: "${image}"
        ports: [{containerPort: 8080}]
        readinessProbe: {httpGet: {path: /, port: 8080}, periodSeconds: 5}
EOF`);
};
const deleteATenth = () => {
  lab().command(`kubectl delete pod --wait=false ${lab().ready(Math.ceil(replicas / 10))}`);
};
/** @param {string} image */
const settled = (image) => () => lab().settled(image, replicas);

phase("boot", lab, () => true);
phase("create", apply("web:1"), settled("web:1"));
phase("rollout", apply("web:2"), settled("web:2"));
phase("heal", deleteATenth, settled("web:2"));
phase("idle", lab, (simMs) => simMs >= IDLE_MS);
finish(settled("web:2")() ? "complete" : "unhealthy after idle");
