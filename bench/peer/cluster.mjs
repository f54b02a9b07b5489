// Boots webernetes, under Node or in a page.

/** @import { Cluster, V1Pod } from "@ngrok/webernetes" */
/** @typedef {(done: () => boolean | Promise<boolean>) => Promise<void>} Until Steps the clock until something holds. */

export const STEP_MS = 100;

/**
 * @param {Cluster} cluster
 * @param {string} namespace
 */
export const podsIn = async (cluster, namespace) => (await cluster.api.corev1.listNamespacedPod({ namespace })).items;

/** @param {V1Pod} pod */
export const isReady = (pod) =>
  !pod.metadata?.deletionTimestamp && Boolean(pod.status?.conditions?.some((it) => it.type === "Ready" && it.status === "True"));

/**
 * Steps a paused clock by hand, so that no time is spent waiting.
 * @param {Cluster} cluster
 * @param {() => Promise<unknown>} drain Lets every promise that can go on do so.
 * @returns {Until}
 */
export const stepping = (cluster, drain) => async (done) => {
  while (!(await done())) {
    cluster.clock.step(STEP_MS);
    await drain();
  }
};

/**
 * Its controllers are Pods, so it is ready when they are.
 * @param {Cluster} cluster
 * @param {Until} until
 */
export async function boot(cluster, until) {
  let isStarted = false;
  void cluster.init().then(() => (isStarted = true));
  await until(async () => isStarted && (await podsIn(cluster, "kube-system")).every(isReady));
}
