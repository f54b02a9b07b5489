// An exercise's card, and how it borrows the lab from the text around it.

import { create, find, findAll, on } from "../script/dom";
import { app, book, language, type App, type Attempt } from "./book";
import { builtIn, prose } from "./files";

/** What the app says each time that the reader's work or score changes. */
export interface Report {
  score: number;
  notes: unknown;
  /** The result file. */
  result: { exercise: string; inputs: unknown[] };
}

/** By the name of its mark and its saved lab. */
const saved = new Map<string, Attempt>();
const attempts = new WeakMap<HTMLElement, Attempt>();
/** The attempt that the reader last worked on. It has the lab whenever its card is in view. */
let chosen: Attempt | undefined;

const nearby = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && void wake(target as HTMLElement)),
  { rootMargin: "100% 0px" },
);
const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!target.isConnected || attempts.get(target as HTMLElement) !== chosen) continue;
    if (isIntersecting) takeLab(target as HTMLElement);
    else if (book.labIsLent()) book.reclaimLab();
  }
});

on("click", ".exercise :is(button, input)", (control) => takeLab(control.closest(".exercise") ?? control));
book.marks.changes.addEventListener("change", (event) => {
  const name = (event as CustomEvent<string>).detail;
  const mark = book.marks.get(name);
  if (mark) saved.get(name)?.adopt(JSON.stringify(mark.notes ?? {}));
});

/** A chapter's exercises come to life as the reader nears them, since each has a set-up to run. */
export function startChapter() {
  for (const observer of [nearby, inView]) observer.disconnect();
  findAll("#text .exercise").forEach((card) => nearby.observe(card));
}

async function wake(card: HTMLElement) {
  nearby.unobserve(card);
  const id = card.dataset.exercise ?? "";
  const [source, wasm] = await Promise.all([builtIn(id).catch(() => undefined), app()]);
  if (!card.isConnected) return;
  // Saved work is replayed, and so judged, only once it has the lab.
  card.toggleAttribute("data-earned", book.marks.get(`exercise/${id}`)?.score === 1);
  if (source === undefined) find("#missing").hidden = false;
  else if (fill(card, () => openSaved(wasm, source, `exercise/${id}`))) inView.observe(card);
}

/** Puts an attempt on a card, or else the reason why there is none. */
export function fill(card: HTMLElement, open: () => Attempt): boolean {
  try {
    const attempt = open();
    attempt.mount(card, language());
    attempts.set(card, attempt);
  } catch (refusal) {
    refuse(card, String(refusal));
  }
  return attempts.has(card);
}

export function refuse(card: HTMLElement, reason: string) {
  attempts.delete(card);
  card.replaceChildren(create("p", { className: "refusal", role: "alert" }, ...prose(reason)));
}

export function takeLab(card: HTMLElement) {
  const attempt = attempts.get(card);
  if (!attempt) return;
  chosen = attempt;
  book.lendLab(card);
  find("#lab-title").textContent = attempt.title(language());
  attempt.show(language());
}

/** The attempt that this browser keeps under a name, as the reader left it. */
export function openSaved(wasm: App, source: string, name: string, hear?: (report: Report) => void): Attempt {
  const report = (json: string) => {
    const report = JSON.parse(json) as Report;
    book.marks.put(name, { score: report.score, notes: report.notes });
    hear?.(report);
  };
  const notes = JSON.stringify(book.marks.get(name)?.notes ?? { seed: readersSeed() });
  const attempt = saved.get(name) ?? wasm.open_saved(source, name, notes, report, language());
  saved.set(name, attempt);
  return attempt;
}

/** Removes an exercise's saved lab, so that it next opens at its start. */
export function discard(name: string) {
  saved.delete(name);
  book.storage.write(name, null);
}

/** Drawn once, so that an exercise's numbers stay the same from visit to visit. */
export function readersSeed(): number {
  const seed = Number(book.storage.read("seed")) >>> 0 || 1 + Math.floor(Math.random() * 999_999);
  book.storage.write("seed", String(seed));
  return seed;
}
