// Runs one script of workloads/ as wasm, and prints the milliseconds that it took.
// Usage: node bench/workload.mjs FILE SIZE
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { sh } from "../target/bench/reconcile_bench.js";

const [file = "", size] = process.argv.slice(2);
// A workload stops at its first failure.
const script = `set -- ${size}\n${readFileSync(file, "utf8")}\necho verified`;
const began = performance.now();
const printed = sh(script, 0);
console.log(performance.now() - began);
assert(printed.endsWith("verified\n"), printed.slice(-500));
