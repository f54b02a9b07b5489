// Boots webernetes in a page, and says so. It draws nothing else, and creates no workload.
import { Cluster } from "@ngrok/webernetes";

import { boot, stepping } from "./cluster.mjs";

const cluster = new Cluster({ nodes: 3 });
await boot(cluster, stepping(cluster, () => scheduler.yield()));
document.body.append(Object.assign(document.createElement("output"), { textContent: "ready" }));
