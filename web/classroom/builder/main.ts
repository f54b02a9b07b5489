// The builder. Its draft is the exercise's file, which the form and the lab help to write.

import { fetchAsset } from "../../script/assets";
import { create, download, find, findAll, on } from "../../script/dom";
import { app, book, language, say, type App, type Attempt } from "../book";
import { fill, takeLab } from "../cards";
import { onFiles, onPress, reporting, statusOf, tell, textOf } from "../files";
import { showSnippet } from "../snippet";
import { listOf, placeOf, readControl, showForm, shown, type Fields } from "./form";

const DRAFT = "draft";
const BLANK = { version: 1, id: "my-exercise", goals: [{}] };
const NEW_ITEMS: Fields = { goals: {}, hints: "", wrong: {} };

let wasm: App;
let fields: Fields;
let source: string;
let trial: Attempt | undefined;

const file = () => find<HTMLTextAreaElement>("#source");
const blank = () => wasm.exercise_from_json(JSON.stringify(BLANK));
const idOf = () => wasm.exercise_id(source, language());

export async function showBuilder() {
  const form = find<HTMLFieldSetElement>("#builder");
  wasm = await app();
  if (!form.isConnected) return;
  [form.disabled, trial] = [false, undefined];
  load(book.storage.read(DRAFT) ?? blank());
}

// Another tab's draft would otherwise be lost at the next keystroke here.
book.storage.watch((name) => name === DRAFT && wasm && document.querySelector("#builder") && load(book.storage.read(DRAFT) ?? ""));
on("input", "#builder :is([data-field-name], [data-key], [data-names])", (control) => {
  readControl(fields, control as HTMLInputElement);
  write();
});
on("input", "#source", () => adopt(file().value));
on("change", "#builder #theme", review);
onFiles("#open-exercise", async ([chosen]) => {
  if (!chosen) return;
  const text = await textOf(chosen);
  wasm.exercise_to_json(text, language());
  replaceDraft(text);
});
onPress("new-draft", () => replaceDraft(blank()));
onPress("add-row", (button) => {
  const list = button.dataset.to ?? "";
  change({ [list]: [...listOf(fields, list), structuredClone(NEW_ITEMS[list])] });
  find(`[data-list=${list}] > :last-child [data-key]`).focus();
});
onPress("remove-row", (button) => {
  const row = button.closest("li") ?? button;
  const [[list, at], name] = [placeOf(fields, row), row.parentElement?.dataset.list];
  list.splice(at, 1);
  change({});
  find(`[data-to=${name}]`).focus();
});

onPress("show-workbench", () => book.reclaimLab());
onPress("capture", (button) => {
  book.reclaimLab();
  const start = JSON.parse(wasm.capture_start()) as { setup: string; files: object };
  if (!start.setup && Object.keys(start.files).length === 0) throw new Error(say("nothing_done"));
  change(start);
  tell(statusOf(button), say("captured"));
});
onPress("preview", () => {
  const card = create("div", { className: "exercise" });
  // The solution is recorded in the preview, so the preview cannot ask for one.
  const draft = wasm.exercise_from_json(JSON.stringify({ ...fields, solution: fields.solution ?? "true" }));
  find("#preview").replaceChildren(card);
  trial = undefined;
  if (fill(card, () => (trial = wasm.open_hosted(draft, "", 0, () => undefined, language())))) takeLab(card);
  book.uncoverLab();
});
onPress("record-solution", (button) => record(button, (run) => ({ solution: run })));
onPress("record-wrong", (button) => record(button, (run) => ({ wrong: [...listOf(fields, "wrong"), { run }] })));

onPress("check", async (button) => {
  tell(statusOf(button), say("checking"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const problems = wasm.check_exercise(source, language());
  if (problems) throw new Error(problems);
  tell(statusOf(button), say("checked"));
});
onPress("save-file", () => download(`${idOf()}.yaml`, "application/yaml", source));
onPress("save-page", async () => download(`${idOf()}.html`, "text/html", wasm.pack_page(source, await site(), language())));
onPress("save-scorm", async () => download(`${idOf()}.zip`, "application/zip", wasm.pack_scorm(source, await site(), language())));

function record(button: HTMLElement, fieldsOf: (script: string) => Fields) {
  const script = trial?.script();
  if (!script) throw new Error(say(trial ? "nothing_done" : "preview_first"));
  change(fieldsOf(script));
  tell(statusOf(button), say("recorded"));
}

function site(): Promise<Uint8Array[]> {
  const bytesOf = async (path: string) => new Uint8Array(await (await fetchAsset(path)).arrayBuffer());
  return Promise.all(wasm.packed_files().map(bytesOf));
}

function change(changed: Fields) {
  showForm(Object.assign(fields, changed));
  write();
}

/** The form has changed, so the file is written anew. */
function write() {
  const isEmpty = (value: unknown) => !value || (typeof value === "object" && Object.keys(value).length === 0);
  const given = Object.entries(fields).filter(([, value]) => value === 0 || !isEmpty(value));
  file().value = source = wasm.exercise_from_json(JSON.stringify(Object.fromEntries(given)));
  save();
  review();
}

function replaceDraft(text: string) {
  if (source === blank() || confirm(say("replace_draft"))) adopt(text);
}

function adopt(text: string) {
  load(text);
  save();
}

/** While the file is not YAML the form is locked, since using it would replace what has been typed. */
function load(text: string) {
  source = text;
  if (file().value !== text) file().value = text;
  let isReadable = true;
  try {
    showForm((fields = { ...(JSON.parse(wasm.exercise_to_json(text, language())) as Fields) }));
  } catch {
    isReadable = false;
  }
  for (const step of findAll<HTMLFieldSetElement>("#builder .step")) step.disabled = !isReadable;
  review();
}

function save() {
  find("#draft-unsaved").hidden = book.storage.write(DRAFT, source);
}

/** The ways out are offered only for a file that can be read. */
function review() {
  const ways = find("#ways-out");
  ways.hidden = true;
  void reporting(find("#source"), () => {
    idOf();
    showSnippet(`link/${wasm.compress(source)}`, shown(fields.title));
    ways.hidden = false;
  });
}
