// The part `workloads`: each script of workloads/, small and ten times larger, natively and as wasm.
// A script's second line is its title, and its third gives the sizes. It fails unless it has done its work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { inFreshProcess } from "./child.mjs";
import { count, duration, median, times } from "./figures.mjs";
import { EXERCISE, results } from "./results.mjs";

const ROOT = `${import.meta.dirname}/..`;
const FOLDER = `${import.meta.dirname}/workloads`;

/**
 * The median time of three runs of the command line, and what it prints.
 * @param {string[]} words
 */
function native(...words) {
  let printed = "";
  const once = () => {
    const began = performance.now();
    printed = execFileSync(`${ROOT}/target/release/reconcile`, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
    return performance.now() - began;
  };
  return { ms: median([once(), once(), once()]), printed };
}

/** @param {number} students */
function grade(students) {
  const folder = `${ROOT}/target/bench-results`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { name, json } of results(students)) writeFileSync(`${folder}/${name}`, json);
  const { ms, printed } = native("grade", `${ROOT}/content/exercises/${EXERCISE}.yaml`, folder);
  assert.equal(printed.match(/,100,true/g)?.length, students, printed);
  return ms;
}

/** @param {number[]} ms */
const cells = ([small = NaN, large = NaN]) => [`${duration(small)}; ${duration(large)}`, times(large / small)];

export function* workloads() {
  for (const file of readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`)) {
    const [, title = "", ...rest] = /^# (.+)\n# Sizes: (\d+) (\d+)$/m.exec(readFileSync(file, "utf8")) ?? assert.fail(file);
    const sizes = rest.map(Number);
    const natively = sizes.map((size) => native("sh", file, String(size)).ms);
    const asWasm = sizes.map((size) => Number(inFreshProcess("workload.mjs", file, size)));
    yield [title, sizes.map(count).join("; "), ...cells(natively), ...cells(asWasm)];
  }
  yield ["`reconcile grade` on N results", "30; 300", ...cells([30, 300].map(grade))];
}
