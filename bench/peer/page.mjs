// Boots webernetes in a page, and says so: on its own clock, or with `?stepped` as fast as it can.
// It draws nothing else, and creates no workload.
import { Cluster } from "@ngrok/webernetes";

import { boot, stepping } from "./cluster.mjs";

const cluster = new Cluster({ nodes: 3 });
/** @type {import("./cluster.mjs").Until} */
async function waiting(done) {
  while (!(await done())) await new Promise((resolve) => setTimeout(resolve, 20));
}
const isStepped = location.search === "?stepped";
if (isStepped) cluster.pause();
await boot(cluster, isStepped ? stepping(cluster, () => scheduler.yield()) : waiting);
document.body.append(Object.assign(document.createElement("output"), { textContent: "ready" }));
