import { asset } from "./assets";

interface App {
  default(options: { module_or_path: string }): Promise<unknown>;
}

const language = () => (location.hash.startsWith("#/zh") ? "zh" : "en");
Object.assign(window, { reconcile: { asset, language } });

void (import(asset("app.js")) as Promise<App>).then((app) => app.default({ module_or_path: asset("app_bg.wasm") }));
