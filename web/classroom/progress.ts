// The progress page. It lists everything that can be marked, and this fills the marks in.

import { download, find, findAll } from "../script/dom";
import type { Mark } from "../script/marks";
import { book, say } from "./book";
import { discard } from "./cards";
import { onFiles, onPress, statusOf, tell, textOf } from "./files";

const { marks } = book;
const FORMAT = "reconcile-progress";

const namesIn = (within: ParentNode) => findAll("[data-mark]", within).map((item) => item.dataset.mark ?? "");

marks.changes.addEventListener("change", () => document.querySelector("[data-classroom=progress]") && showProgress());
onPress("export", exportAll);
onFiles("#import", importAll);
onPress("ask-reset", (button) => swap(button, ".confirm", "[data-action=keep]"));
onPress("keep", (button) => swap(button, "[data-action=ask-reset]", "[data-action=ask-reset]"));
onPress("reset-chapter", (button) => {
  const chapter = button.closest("section") ?? button;
  for (const name of namesIn(chapter)) {
    marks.remove(name);
    discard(name);
  }
  swap(button, "[data-action=ask-reset]", "h2 a");
  showProgress();
});

export function showProgress() {
  for (const item of findAll("[data-mark]")) {
    const mark = marks.get(item.dataset.mark ?? "");
    const state = !mark ? "new" : mark.score === 1 ? "done" : "tried";
    item.dataset.state = state;
    find(".state", item).textContent = say(`${item.dataset.mark?.split("/")[0]}_${state}`);
  }
  for (const group of findAll("#text :is(.summary, .chapter)")) {
    const within = group.matches(".summary") ? document : group;
    for (const tally of findAll("[data-tally]", group)) {
      const items = findAll(`[data-mark^=${tally.dataset.tally}]`, within);
      const done = items.filter((item) => item.dataset.state === "done").length;
      find("strong", tally).textContent = String(done);
      tally.style.setProperty("--done", String(done / (items.length || 1)));
    }
  }
  find("#set-aside").hidden = namesIn(document).every((name) => marks.setAside(name) === null);
}

function swap(button: HTMLElement, shown: string, focused: string) {
  const chapter = button.closest("section") ?? button;
  for (const part of findAll(".confirm, [data-action=ask-reset]", chapter)) part.hidden = !part.matches(shown);
  find(focused, chapter).focus();
}

function exportAll() {
  const collect = (read: (name: string) => unknown) =>
    Object.fromEntries(namesIn(document).map((name) => [name, read(name) ?? undefined]));
  const file = { format: FORMAT, version: marks.VERSION, marks: collect(marks.get), unreadable: collect(marks.setAside) };
  download("reconcile-progress.json", "application/json", JSON.stringify(file, null, 1));
}

/** A mark is taken only where there is none as good, so an import loses nothing. */
async function importAll([file]: File[]) {
  if (!file) return;
  const { format, version, marks: theirs } = Object(marks.parse(await textOf(file))) as Record<string, unknown>;
  if (format !== FORMAT) throw new Error(say("not_progress"));
  if (version !== marks.VERSION) throw new Error(say("newer_progress"));
  const [entries, known] = [Object.entries(Object(theirs) as object), new Set(namesIn(document))];
  const usable = entries.filter((entry): entry is [string, Mark] => known.has(entry[0]) && marks.isMark(entry[1]));
  const better = usable.filter(([name, { score }]) => score > (marks.get(name)?.score ?? -1));
  for (const [name, { score, choice, notes }] of better) {
    marks.put(name, { score, choice, notes });
    marks.announce(name);
  }
  const counts = { taken: better.length, kept: usable.length - better.length, skipped: entries.length - usable.length };
  tell(statusOf(find("#import")), say("imported", counts));
}
