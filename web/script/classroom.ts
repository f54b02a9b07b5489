// Exercises, embedding and the instructors' pages are a script of their own, which loads when a page needs it.

import { ready } from "./app";
import { asset } from "./assets";
import { find } from "./dom";
import * as marks from "./marks";
import { uncoverLab } from "./preferences";
import { labIsLent, lendLab, reclaimLab } from "./reading";
import type { Route } from "./route";
import * as storage from "./storage";

/** The parts of this script that hold state, which the other must share and not copy. */
export const book = { ready, marks, storage, labIsLent, lendLab, reclaimLab, uncoverLab };

export async function visit(route: Route) {
  const text = find("#text");
  if (!route.page.startsWith("embed/") && !text.dataset.classroom) {
    if (!text.querySelector(".exercise")) return;
    // A chapter's exercises can do nothing without the app.
    await ready();
  }
  try {
    const classroom = (await import(asset("classroom.js"))) as typeof import("../classroom/main");
    if (text.isConnected) await classroom.visit(route);
  } catch (error) {
    console.warn("The page is incomplete:", error);
    find("#missing").hidden = false;
  }
}

/** Keeps the site for use with no network. A frame in someone else's page does not fetch the whole book. */
export function keepOffline() {
  const isSite = location.protocol.startsWith("http") && asset("app.js").startsWith("http");
  document.documentElement.toggleAttribute("data-site", isSite);
  if (!isSite || !isSecureContext || window !== top || find("#masthead").hidden) return;
  navigator.serviceWorker
    ?.register("worker.js", { updateViaCache: "none" })
    .catch((error) => console.warn("The book will not work offline:", error));
}
