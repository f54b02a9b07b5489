// Takes the book's first lab through what its sections ask of a reader, and prints which wasm functions ran.
// Usage: node rehearse.mjs TRACED.wasm, once dist/ has the app's script and the text.
import { readFileSync } from "node:fs";
import { setTimeout as rest } from "node:timers/promises";
import { Window } from "happy-dom";

const site = new URL("../../dist/", import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(new URL(path, site), "utf8");
const window = new Window({ url: "http://localhost/", settings: { disableJavaScriptFileLoading: true, disableCSSFileLoading: true } });
const { document } = window;
const { Element, HTMLElement, ShadowRoot, KeyboardEvent, Event } = window;
const reconcile = { loadRest: () => undefined };
const globals = { window, self: window, Window, document, Element, HTMLElement, ShadowRoot, reconcile };
Object.assign(globalThis, globals, { requestAnimationFrame: window.requestAnimationFrame.bind(window) });

const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
const first = (/** @type {string} */ part) => new RegExp(`data-first-${part}="(.*?)"`).exec(read("index.html"))?.[1] ?? "";
const lab = first("lab");
document.body.innerHTML = `<div id="lab"></div><article>${read(`book/en/${first("page")}.html`)}</article>`;
const settings = all(`[data-defines="${lab}"]`)[0]?.getAttribute("data-settings") ?? "";
const commands = all(`section[data-lab="${lab}"] pre.input`).map((listing) => listing.textContent);

/** @type {unknown} */
const loaded = await import(new URL("app.js", site).href);
const app = /** @type {import("../script/app").App & { load_rest(): void }} */ (loaded);
const exports = await app.default({ module_or_path: readFileSync(process.argv[2] ?? "") });

/** Lets the page draw, and the lab save itself. */
const glance = () => rest(250);

async function press(/** @type {string} */ name) {
  const buttons = [...document.querySelectorAll("button")].filter((it) => (it.getAttribute("aria-label") ?? it.textContent).startsWith(name));
  if (!buttons.length) throw new Error(`The first lab has no button named ${name}`);
  for (const button of buttons) {
    button.focus();
    button.click();
  }
  await glance();
}

async function type(/** @type {string} */ command) {
  const prompt = document.querySelector("textarea");
  if (!prompt) throw new Error("The first lab has no prompt");
  prompt.focus();
  prompt.value = command;
  prompt.dispatchEvent(new Event("input", { bubbles: true }));
  for (const key of ["k", "Enter"]) prompt.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  await glance();
}

app.load_rest();
app.show_lab(lab, settings, "zh");
await glance();
app.show_lab(lab, settings, "en");
await glance();
await press("Delete pod");
await rest(5000);
await press("Pause");
await press("Reset");
for (const command of commands) {
  app.run_and_play(command);
  await glance();
  await press("Skip to settled");
}
// A hasty reader clicks one block while another runs, and mistypes.
await press("Reset");
await press("Delete pod solo");
for (const command of commands) {
  app.run_and_play(command);
  await rest(50);
}
await rest(4000);
await press("Skip to settled");
await type("kubectl get pods -o wide; kubectl get pod none");
await press("Inspect pod");
window.dispatchEvent(new Event("pagehide"));

const marks = Object.entries(exports).filter(([name, mark]) => name.startsWith("ran ") && Number(mark) === 1);
// The lab's clock would keep the process alive.
process.stdout.write(marks.map(([name]) => name.slice("ran ".length)).join("\n"), () => process.exit());
