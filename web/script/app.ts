// The wasm app, as the page sees it. Calls that are made while it loads wait for it, in order.

import { asset, fetchAsset } from "./assets";
import { create, find, root } from "./dom";
import * as storage from "./storage";
import * as wasm from "./wasm";

/** What `src/main.rs` exports. */
export interface App {
  default(options: { module_or_path: Response | Uint8Array }): Promise<WebAssembly.Exports>;
  show_lab(name: string, settings: string, language: string): void;
  show_shared(link: string, language: string): void;
  run_and_play(command: string): void;
  run_and_pause(command: string): void;
  mount_figures(language: string): void;
}

let loaded: App | undefined;
const waiting: ((app: App) => void)[] = [];
let announceWhole: (app: App) => void;
const whole = new Promise<App>((resolve) => (announceWhole = resolve));

/** Whether every lab asked for so far is the book's first, untouched, which needs only the first file of wasm. */
let isFirstLab: boolean | undefined;

function call(action: (app: App) => void) {
  waiting.push(action);
  runWaiting();
}

function runWaiting() {
  while (loaded && root.dataset.app === "ready" && (isFirstLab || wasm.isWhole())) {
    const action = waiting.shift();
    if (!action) return;
    action(loaded);
  }
}

let styles: Promise<unknown> | undefined;

/** The styles of the lab and of the classroom's pages. */
export function loadStyles() {
  return (styles ??= new Promise((onload, onerror) => {
    document.head.append(create("link", { rel: "stylesheet", href: asset("app.css"), onload, onerror }));
  }));
}

async function startFirst(): Promise<App> {
  const [app, first] = await Promise.all([import(asset("app.js")) as Promise<App>, fetchAsset("app_bg.wasm")]);
  wasm.begin(await app.default({ module_or_path: first }));
  return app;
}

let started: Promise<[App, unknown]> | undefined;

/** Begins with what every lab needs. It comes in while the browser lays the text out. */
export const start = () => (started ??= Promise.all([startFirst(), loadStyles()]));

async function serve(): Promise<App> {
  [loaded] = await start();
  if (!crash) root.dataset.app = "ready";
  runWaiting();
  return loaded;
}

export async function load() {
  try {
    // The first lab does not share the connection with the second file, nor wait for it.
    if (isFirstLab) await serve();
    await wasm.complete(start());
    announceWhole(await serve());
  } catch (error) {
    console.warn("The simulator cannot run:", error);
    if (!crash) root.dataset.app = "unavailable";
  }
}

export function showLab(name: string, settings: string, language: string) {
  // A site that is kept offline has nothing to gain, and `wasm.loadRest` would go past its service worker.
  const isFirstVisit = !navigator.serviceWorker?.controller && storage.read(name) === null;
  isFirstLab = isFirstLab !== false && name === document.body.dataset.firstLab && isFirstVisit;
  call((app) => app.show_lab(name, settings, language));
}

export function showShared(link: string, language: string) {
  isFirstLab = false;
  call((app) => app.show_shared(link, language));
}

export const runAndPlay = (command: string) => call((app) => app.run_and_play(command));
export const runAndPause = (command: string) => call((app) => app.run_and_pause(command));

/** The app, once all of it has loaded. After a crash, never. */
export const ready = () => whole.then((app) => new Promise<App>((resolve) => crash || resolve(app)));
export const mountFigures = (language: string) => void ready().then((app) => app.mount_figures(language));

let crash: { message: string; files: [string, string][] } | undefined;

/** Called by the app's panic hook, with the reader's files as a JSON object. */
export function crashed(message: string, files: string) {
  crash ??= { message, files: Object.entries(JSON.parse(files) as Record<string, string>) };
  root.dataset.app = "crashed";
  showCrash();
}

export function showCrash() {
  if (!crash) return;
  find("#crash").textContent = crash.message;
  const field = ([name, value]: [string, string]) =>
    create("label", { lang: "en" }, name, create("textarea", { value, readOnly: true, rows: 8 }));
  find("#rescued").replaceChildren(...crash.files.map(field));
}
