// The grading page: a class's result files are replayed, one after another, into a table and a CSV.

import { create, download, find, on } from "../script/dom";
import { app, book, language, say, type Gradebook } from "./book";
import { builtIn, bytesOf, onFiles, onPress, prose, reporting, statusOf, tell, textOf } from "./files";

interface Row {
  file: string;
  student?: string;
  score?: string;
  hints?: number;
  sawSolution?: boolean;
  notes: string;
}

let exercise: { id: string; source: string } | undefined;
let results: File[] = [];
/** The run under way or last finished. One that is replaced stops. */
let gradebook: Gradebook | undefined;

on("change", "#graded", (select) => {
  const id = (select as HTMLSelectElement).value;
  void reporting(select, async () => choose(await builtIn(id)));
});
onFiles("#exercise-file", async ([file]) => {
  if (!file) return;
  await choose(await textOf(file));
  find<HTMLSelectElement>("#graded").value = "";
});
onFiles("#results", add);
on("dragover", "[data-classroom=grading]", (_, event) => event.preventDefault());
on("drop", "[data-classroom=grading]", (_, event) => {
  event.preventDefault();
  const files = [...(event.dataTransfer?.files ?? [])];
  void reporting(find("#results"), () => add(files));
});
onPress("csv", () => download(`${exercise?.id}.csv`, "text/csv", gradebook?.csv(language()) ?? ""));
onPress("clear-results", () => {
  results = [];
  return showGrading();
});

async function choose(source: string) {
  exercise = { id: (await app()).exercise_id(source, language()), source };
  void showGrading();
}

async function add(files: File[]) {
  results = [...results, ...files];
  if (!exercise && files[0]) await guessExercise(files[0]);
  await showGrading();
}

/** A result names its exercise, which may be one of the book's. */
async function guessExercise(file: File) {
  const { exercise: id } = Object(book.marks.parse(await file.slice(0, 2 ** 22).text())) as { exercise?: unknown };
  const select = find<HTMLSelectElement>("#graded");
  const option = [...select.options].find(({ value }) => value && value === id);
  if (option) [select.value, exercise] = [option.value, { id: option.value, source: await builtIn(option.value) }];
}

export async function showGrading() {
  const [table, status, finished] = [find("#marks"), statusOf(find("#results")), find("#graded-all")];
  [gradebook, table.hidden, finished.hidden] = [undefined, true, true];
  if (exercise) tell(statusOf(find("#graded")), say("grading_against", { id: exercise.id }));
  if (results.length === 0) return;
  if (!exercise) return tell(status, say("choose_exercise"), "bad");
  const run = (gradebook = (await app()).open_gradebook(exercise.source, language()));
  const isWanted = () => gradebook === run && table.isConnected;
  find("tbody", table).replaceChildren();
  table.hidden = false;
  for (const [done, file] of results.entries()) {
    tell(status, say("graded", { done, all: results.length }));
    run.begin(file.name, await bytesOf(file));
    let row: string | undefined;
    while (isWanted() && !(row = run.advance(language()))) await nextTask();
    if (!row) return;
    find("tbody", table).append(rowOf(JSON.parse(row) as Row));
  }
  tell(status, say("graded", { done: results.length, all: results.length }));
  finished.hidden = false;
}

function rowOf({ file, student = "", score = "—", hints, sawSolution, notes }: Row): HTMLElement {
  const help = sawSolution ? say("saw_solution") : hints ? say("hints_used", { count: hints }) : "";
  const cells = [student, score, help].map((text) => create("td", {}, text));
  return create("tr", {}, create("th", { scope: "row" }, file), ...cells, create("td", {}, ...prose(notes)));
}

/** A timer would slow to one a second while the tab is in the background. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage("");
  return new Promise((resolve) => (port1.onmessage = resolve));
}
