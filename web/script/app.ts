// The wasm app, as the page sees it. Calls that are made while it loads wait for it, in order.

import { asset } from "./assets";
import { create, find, root } from "./dom";

/** What `src/main.rs` exports. */
interface App {
  default(options: { module_or_path: string }): Promise<unknown>;
  show_lab(name: string, settings: string, language: string): void;
  show_shared(link: string, language: string): void;
  run_and_play(command: string): void;
  run_and_pause(command: string): void;
  mount_figures(language: string): void;
}

let loaded: App | undefined;
const waiting: ((app: App) => void)[] = [];

function call(action: (app: App) => void) {
  if (root.dataset.app === "loading") waiting.push(action);
  else if (root.dataset.app === "ready" && loaded) action(loaded);
}

let styles: Promise<unknown> | undefined;

/** The styles of the lab and of the classroom's pages. */
export function loadStyles() {
  return (styles ??= new Promise((onload, onerror) => {
    document.head.append(create("link", { rel: "stylesheet", href: asset("app.css"), onload, onerror }));
  }));
}

export async function load() {
  try {
    const app = (await import(asset("app.js"))) as App;
    await Promise.all([app.default({ module_or_path: asset("app_bg.wasm") }), loadStyles()]);
    loaded = app;
  } catch (error) {
    console.warn("The simulator cannot run:", error);
  }
  root.dataset.app = loaded ? "ready" : "unavailable";
  waiting.splice(0).forEach(call);
}

export const showLab = (name: string, settings: string, language: string) =>
  call((app) => app.show_lab(name, settings, language));
export const showShared = (link: string, language: string) => call((app) => app.show_shared(link, language));
export const runAndPlay = (command: string) => call((app) => app.run_and_play(command));
export const runAndPause = (command: string) => call((app) => app.run_and_pause(command));
export const mountFigures = (language: string) => call((app) => app.mount_figures(language));

export const ready = () => new Promise<object>(call);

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
