// Runs the named parts of the benchmark, or all of them, and prints Markdown tables, each row as it is measured.
// Usage: ./x bench [peer] [page] [workloads]
import { cpus } from "node:os";

import { page } from "./page/main.mjs";
import { sideBySide } from "./side-by-side.mjs";
import { workloads } from "./workloads.mjs";

const GOALS = ["Measure", "Reconcile", "webernetes", "Must reach", "Aim for"];
/** @type {{ columns: string[], parts: Record<string, () => Iterable<string[]> | AsyncIterable<string[]>> }[]} */
const TABLES = [
  { columns: GOALS, parts: { peer: sideBySide, page } },
  { columns: ["Workload", "N", "Native", "Growth", "Wasm", "Growth"], parts: { workloads } },
];

const wanted = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node.js ${process.versions.node}`);
for (const { columns, parts } of TABLES) {
  const chosen = Object.entries(parts).filter(([name]) => wanted.length === 0 || wanted.includes(name));
  if (chosen.length === 0) continue;
  const print = (/** @type {string[]} */ cells) => console.log(`| ${columns.map((_, at) => cells[at] ?? "").join(" | ")} |`);
  console.log();
  print(columns);
  print(columns.map(() => "---"));
  for (const [, part] of chosen) {
    try {
      for await (const row of part()) print(row);
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    }
  }
}
