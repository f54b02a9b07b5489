// What a frame says to the page around it: its height, as Canvas wants it, and its score and state, by SPLICE.

import { find } from "../script/dom";

/** The host's origin is not known, and it is told only what it could ask the reader for. */
const post = (message: object) => parent !== window && parent.postMessage(message, "*");
const newId = () => `reconcile-${Math.random().toString(36).slice(2)}`;

/** It is the height that the content wants, whatever the frame's own, so that resizing cannot feed on itself. */
function postHeight() {
  post({ subject: "lti.frameResize", message_id: newId(), height: Math.ceil(find("main").getBoundingClientRect().height) });
}

const heights = new ResizeObserver(postHeight);

/** The first report is made at once, as a browser holds back the observers of a frame that is out of sight. */
export function reportHeight() {
  postHeight();
  heights.observe(find("main"));
}

export function reportScore(score: number, state: unknown) {
  post({ subject: "SPLICE.reportScoreAndState", message_id: newId(), score, state });
}

export function reportEvent(name: string, data: unknown) {
  post({ subject: "SPLICE.sendEvent", message_id: newId(), name, data });
}

/** Most hosts never answer, so nothing waits for this. */
export function askForState(hear: (state: unknown) => void) {
  const id = newId();
  addEventListener("message", function listen({ source, data }) {
    const { subject, message_id, state } = Object(data) as Record<string, unknown>;
    if (source !== parent || subject !== "SPLICE.getState.response" || message_id !== id) return;
    removeEventListener("message", listen);
    hear(state);
  });
  post({ subject: "SPLICE.getState", message_id: id });
}
