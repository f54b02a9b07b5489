// The app's wasm is two files: what the book's first lab runs, and the rest. `web/split` divides them.

import { asset, fetchAsset } from "./assets";

const REST = "app_rest.wasm";
const background = new AbortController();
let imports: WebAssembly.Imports | undefined;
let hasRest = false;

export const isWhole = () => hasRest;

const compileRest = async () => WebAssembly.compile(await (await fetchAsset(REST, background.signal)).arrayBuffer());

/** Takes the exports of the first file, which the second imports. */
export const begin = (first: WebAssembly.Exports) => (imports = { first });

/** Fetches the second file at once, and adds it when the first has `begun`. */
export async function complete(begun: Promise<unknown>) {
  try {
    const [rest] = await Promise.all([compileRest(), begun]);
    await WebAssembly.instantiate(rest, imports);
    hasRest = true;
  } catch (error) {
    if (!hasRest) throw error;
  }
}

/** The app calls this, and cannot go on, when a reader of the first lab asks for more before the rest has come. */
export function loadRest() {
  // A browser holds a second request for a file until the first is done.
  background.abort();
  const request = new XMLHttpRequest();
  request.open("GET", asset(REST), false);
  // A request that blocks gives only text. This encoding has a character for each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const text = request.responseText;
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  hasRest = true;
}
