// The same seed and inputs give the same run natively and in wasm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { sh } from "../target/bench/reconcile_bench.js";

const tour = `${import.meta.dirname}/tour.sh`;
const native = `${import.meta.dirname}/../target/release/reconcile`;

for (const seed of [0, 7, 4_000_000_000]) {
  await test(`seed ${seed} prints the same in wasm as natively`, () => {
    const expected = execFileSync(native, ["sh", "--seed", String(seed), tour], { encoding: "utf8", maxBuffer: 1 << 26 });
    assert.match(expected, /the end\n$/);
    assert.equal(sh(readFileSync(tour, "utf8"), seed), expected);
  });
}
