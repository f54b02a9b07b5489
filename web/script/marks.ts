// The reader's progress: a mark for each question and exercise. Each has a key of its own in storage, so that two
// tabs never write over each other's, and damage to one spares the rest.

import { on } from "./dom";
import * as storage from "./storage";

export const VERSION = 1;

export interface Mark {
  /** The best so far, from 0 to 1. */
  score: number;
  /** In a question, the choice that was made. */
  choice?: number;
  /** In an exercise, its seed, answers and hints, as the app writes them. */
  notes?: unknown;
}

/** Says that a mark has changed in another tab or by an import. Its `detail` is the mark's name. */
export const changes = new EventTarget();

const keyOf = (name: string) => `mark/${name}`;

export function startMarks() {
  storage.watch((key) => key.startsWith(keyOf("")) && announce(key.slice(keyOf("").length)));
  on("click", "[data-warning] button", (button) => button.parentElement?.toggleAttribute("hidden", true));
}

export const announce = (name: string) => changes.dispatchEvent(new CustomEvent("change", { detail: name }));

export function isMark(value: unknown): value is Mark {
  const { score, choice = 0 } = Object(value) as Partial<Mark>;
  return typeof score === "number" && score >= 0 && score <= 1 && Number.isInteger(choice);
}

/** A mark that is damaged, or from a newer release, is set aside, where no later work will overwrite it. */
export function get(name: string): Mark | undefined {
  const text = storage.read(keyOf(name));
  if (text === null) return undefined;
  const saved = parse(text);
  if (isMark(saved) && "version" in saved && saved.version === VERSION) return saved;
  storage.write(keyOf(name), null);
  storage.write(`${keyOf(name)}:unreadable`, text);
  warn("damaged");
}

export const setAside = (name: string) => storage.read(`${keyOf(name)}:unreadable`);

export function put(name: string, mark: Mark) {
  const score = Math.max(mark.score, get(name)?.score ?? 0);
  if (!storage.write(keyOf(name), JSON.stringify({ ...mark, score, version: VERSION }))) warn("unsaved");
}

export function remove(name: string) {
  for (const key of [keyOf(name), `${keyOf(name)}:unreadable`]) storage.write(key, null);
}

export function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function warn(cause: "damaged" | "unsaved") {
  document.querySelector(`[data-warning=${cause}]`)?.removeAttribute("hidden");
}
