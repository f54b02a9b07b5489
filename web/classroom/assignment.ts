// Exercises outside the book, and who keeps the work on them: a SCORM lesson, a host that answers SPLICE, or else
// this browser. Work that a host hands over is never written to the browser's storage.

import { find } from "../script/dom";
import { book, language, type App, type Attempt } from "./book";
import { fill, openSaved, readersSeed, takeLab, type Report } from "./cards";
import { beginLesson, MOST_SUSPENDED, type Lesson } from "./scorm";
import { askForState, reportEvent, reportScore } from "./splice";

export interface Assigned {
  source: string;
  /** The name under which the browser would keep it. */
  name: string;
}

/** A result file, with the score that it had. `null` stands for an exercise that is untouched. */
type Work = (Report["result"] & { score: number }) | null;

export class Assignment {
  private readonly attempts: Attempt[] = [];
  private readonly lesson = beginLesson();
  private cards: HTMLElement[] = [];
  private work: Work[];
  private isHosted: boolean;

  constructor(
    private readonly wasm: App,
    private readonly exercises: Assigned[],
  ) {
    this.isHosted = this.lesson !== undefined;
    this.work = this.read(this.suspended());
    if (!this.lesson) askForState((state) => this.resume(state));
  }

  /** Puts each exercise on its card. The first that is unsolved takes the lab. */
  show(cards: HTMLElement[]) {
    this.cards = cards;
    const opened = cards.filter((card, at) => fill(card, () => (this.attempts[at] ??= this.open(at))));
    const next = opened.find((card) => this.work[cards.indexOf(card)]?.score !== 1) ?? opened[0];
    if (next) takeLab(next);
  }

  private open(at: number): Attempt {
    const { source = "", name = "" } = this.exercises[at] ?? {};
    if (!this.isHosted) return openSaved(this.wasm, source, name, (report) => this.isHosted || this.hear(at, report));
    const [result, hear] = [this.work[at], (json: string) => this.hear(at, JSON.parse(json) as Report)];
    const attempt = this.wasm.open_hosted(source, result ? JSON.stringify(result) : "", readersSeed(), hear, language());
    if (!result && this.lesson) attempt.adopt(JSON.stringify({ student: this.lesson.student }));
    return attempt;
  }

  /** An answer that comes once the reader has begun is too late. */
  private resume(state: unknown) {
    const work = this.read(state);
    if (this.work.some(Boolean) || !work.some(Boolean)) return;
    [this.work, this.isHosted, this.attempts.length] = [work, true, 0];
    this.show(this.cards);
  }

  /** One exercise's state is its result file, and that of several is a list of them. */
  private read(state: unknown): Work[] {
    const items: unknown[] = [typeof state === "string" ? book.marks.parse(state) : state].flat();
    const isWork = (item: unknown): item is Work => Array.isArray((Object(item) as Report["result"]).inputs);
    return this.exercises.map((_, at) => [items[at]].find(isWork) ?? null);
  }

  private hear(at: number, { score, result }: Report) {
    const before = scoreOf(this.work[at]);
    // A lesson's score never falls, so looking back over a solved exercise costs nothing.
    this.work[at] = { ...result, score: this.lesson ? Math.max(score, before) : score };
    const total = this.work.reduce((sum, work) => sum + scoreOf(work), 0) / this.work.length;
    reportScore(total, this.work.length === 1 ? this.work[0] : this.work);
    if (score === 1 && before < 1) reportEvent("solved", { exercise: result.exercise });
    if (this.lesson) this.suspend(this.lesson, total);
  }

  private suspended(): unknown {
    try {
      return this.lesson?.suspended && this.wasm.expand(this.lesson.suspended, language());
    } catch {
      find("#not-resumed").hidden = false;
    }
  }

  /** Work that does not fit is left out, the longest first. Its score and answers stay. */
  private suspend(lesson: Lesson, total: number) {
    const kept = [...this.work];
    const packed = () => [this.wasm.compress(JSON.stringify(kept))].find((text) => text && text.length <= MOST_SUSPENDED);
    const length = (work: Work) => JSON.stringify(work).length;
    for (const work of this.work.toSorted((a, b) => length(b) - length(a))) {
      if (work && !packed()) kept[kept.indexOf(work)] = Object.assign({ ...work }, { inputs: [], at: START, digest: "" });
    }
    find("#too-long").hidden = kept.every((work, at) => work === this.work[at]);
    find("#not-taken").hidden = lesson.save(total, packed() ?? "");
  }
}

const START = { ms: 0, moves: 0 };
const scoreOf = (work: Work | undefined) => (book.marks.isMark(work) ? work.score : 0);
