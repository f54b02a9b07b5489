// Files in and out, and messages about them.

import { fetchAsset } from "../script/assets";
import { create, find, on } from "../script/dom";
import { say } from "./book";

/** No exercise, result or progress file is larger. */
const MOST_BYTES = 4 * 1024 * 1024;

/** The file of one of the book's own exercises. */
export async function builtIn(id: string): Promise<string> {
  return (await fetchAsset(`book/exercises/${named(id)}.txt`)).text();
}

/** Only a plain name may become part of a path. */
export function named(name: string): string {
  if (!/^[\w-]+$/.test(name)) throw new Error(`${name} is not a name`);
  return name;
}

/** Handles the files that are chosen in an input. The same file can be chosen again. */
export function onFiles(selector: string, handle: (files: File[]) => Promise<void>) {
  on("change", selector, (element) => {
    const input = element as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = "";
    void reporting(input, () => handle(files));
  });
}

/** Handles a press of the button with this `data-action`. */
export function onPress(action: string, handle: (button: HTMLElement) => void | Promise<void>) {
  on("click", `[data-action=${action}]`, (button) => void reporting(button, () => handle(button)));
}

export function textOf(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(say("too_large", { name: file.name }));
  return file.text();
}

/** Enough of a file for the app to see that it is too large, if it is. */
export const bytesOf = async (file: File) => new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());

/** Shows a refusal in the status line that is nearest to `control`. */
export async function reporting(control: Element, work: () => void | Promise<void>) {
  const line = statusOf(control);
  tell(line, "");
  try {
    await work();
  } catch (refusal) {
    tell(line, refusal instanceof Error ? refusal.message : String(refusal), "bad");
  }
}

export function statusOf(control: Element): HTMLElement {
  const group = control.closest(":has(> .status)");
  return group ? find(":scope > .status", group) : find("#text .status");
}

/** Backticks mark code. All the rest stays text. */
export function tell(line: HTMLElement, message: string, tone: "good" | "bad" = "good") {
  line.dataset.tone = tone;
  line.replaceChildren(...prose(message));
}

export const prose = (text: string) => text.split("`").map((piece, at) => (at % 2 ? create("code", {}, piece) : piece));
