// The part `peer`: the CPU and memory of a Deployment's life cycle under Node, here and in webernetes.
import { inFreshProcess } from "./child.mjs";
import { duration, median, sum, times } from "./figures.mjs";

/** @typedef {{ phases: Record<string, { cpuMs: number }>, peakRssMb: number }} Run */

/**
 * The medians of some runs.
 * @param {string} script
 * @param {number} replicas
 * @param {number} runs
 */
function lifeCycle(script, replicas, runs) {
  const results = Array.from({ length: runs }, () => /** @type {Run} */ (inFreshProcess(script, replicas)));
  const cpu = median(results.map(({ phases }) => sum(Object.values(phases).map(({ cpuMs }) => cpuMs))));
  return { cpu, memory: `${median(results.map(({ peakRssMb }) => peakRssMb))} MB` };
}

export function* sideBySide() {
  const [ours, theirs] = [lifeCycle("run.mjs", 100, 7), lifeCycle("peer/run.mjs", 100, 3)];
  const lead = `${duration(ours.cpu)}: ${times(theirs.cpu / ours.cpu)} less`;
  yield ["CPU for the life cycle at 100 replicas", lead, duration(theirs.cpu), "100× less", "300×"];
  yield ["Memory at 100 replicas", ours.memory, theirs.memory];

  const [large, huge] = [lifeCycle("run.mjs", 1000, 3), lifeCycle("run.mjs", 10_000, 3)];
  const growth = `${duration(huge.cpu)} / ${duration(large.cpu)} = ${times(huge.cpu / large.cpu)}`;
  yield ["CPU at 10,000 replicas over CPU at 1,000", growth, "", "at most 15×", "11×"];
  yield ["Memory at 1,000 replicas", large.memory];
  yield ["Memory at 10,000 replicas", huge.memory, "", "under 512 MB", "256 MB"];

  const days = /** @type {number[]} */ (inFreshProcess("crash-loop.mjs", 3));
  const daily = `${days.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join("; ")} MB`;
  yield ["Wasm memory after one, two and three simulated days of crash-looping", daily, "", "no longer growing"];
}
