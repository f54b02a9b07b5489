// Lets ten Pods crash-loop in a lab, and prints the bytes of wasm memory after each simulated day, as JSON.
// Usage: node bench/crash-loop.mjs DAYS
import assert from "node:assert/strict";

import { Bench } from "../target/bench/reconcile_bench.js";

const PODS = 10;
const DAY_MS = 86_400_000;
/** The back-off stops growing at five minutes. */
const FEWEST_STARTS_A_DAY = (PODS * DAY_MS) / 330_000;

const lab = new Bench(3);
lab.command(`kubectl create deployment web --image=taskboard:1.4.0 --replicas=${PODS}`);
const bytes = [];
for (let day = 1; day <= Number(process.argv[2]); day++) {
  while (lab.now() < day * DAY_MS) lab.tick();
  assert(lab.starts() > day * FEWEST_STARTS_A_DAY, "the Pods have stopped restarting");
  // V8 counts wasm memory as external, and nothing else here is more than a megabyte or two of that.
  bytes.push(process.memoryUsage().external);
}
console.log(JSON.stringify(bytes));
