// What the book's script and the wasm app offer to this script.

import type { book as offered } from "../script/classroom";
import { find, root } from "../script/dom";

export const book = (window as unknown as { reconcile: { book: typeof offered } }).reconcile.book;

/** One reader's go at one exercise: `src/exercise/mod.rs`. */
export interface Attempt {
  title(language: string): string;
  mount(card: HTMLElement, language: string): void;
  show(language: string): void;
  adopt(notes: string): void;
  /** What the reader has done, as a script. */
  script(): string;
}

/** A class's results: `src/instructor.rs`. */
export interface Gradebook {
  begin(name: string, bytes: Uint8Array): void;
  /** Works for a moment, and gives a row of the table, as JSON, once the file is graded. */
  advance(language: string): string | undefined;
  csv(language: string): string;
}

/** The exports of `src/exercise` and `src/instructor.rs`. A refusal is thrown as a string, in the given language. */
export interface App {
  open_saved(source: string, slot: string, notes: string, report: (json: string) => void, language: string): Attempt;
  open_hosted(source: string, result: string, seed: number, report: (json: string) => void, language: string): Attempt;
  mount_figures(language: string): void;
  compress(text: string): string | undefined;
  expand(link: string, language: string): string;
  exercise_to_json(source: string, language: string): string;
  exercise_from_json(json: string): string;
  exercise_id(source: string, language: string): string;
  check_exercise(source: string, language: string): string;
  capture_start(): string;
  packed_files(): string[];
  pack_page(source: string, files: Uint8Array[], language: string): Uint8Array<ArrayBuffer>;
  pack_scorm(source: string, files: Uint8Array[], language: string): Uint8Array<ArrayBuffer>;
  open_gradebook(source: string, language: string): Gradebook;
}

/** The app, once it has loaded. If it cannot run, this waits for ever, and the desk says why. */
export const app = () => book.ready() as Promise<unknown> as Promise<App>;

export const language = () => root.lang;

/** One of the page's phrases, with its blanks filled. */
export function say(id: string, facts: Record<string, string | number> = {}): string {
  const phrase = find(`[data-phrase="${id}"]`).textContent;
  return phrase.replace(/{(\w+)}/g, (blank, name: string) => String(facts[name] ?? blank));
}
