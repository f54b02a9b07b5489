// Prints the licence of everything by others that is built into the site or the command-line program.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license?: string | null, authors?: string[] }} Package */
/** @typedef {Package & { folder: string }} Work */

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** @param {string} text @returns {unknown} */
const parse = (text) => JSON.parse(text);

/** @returns {Work[]} */
function crates() {
  const tree = ["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--package"];
  const linked = cargo(...tree, "reconcile") + cargo(...tree, "reconcile-web", "--target", "wasm32-unknown-unknown");
  const names = new Set(linked.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const { packages } = /** @type {{ packages: (Package & { source: string | null, manifest_path: string })[] }} */ (
    parse(cargo("metadata", "--format-version", "1"))
  );
  // k8s-openapi is not linked, but the descriptions of Kubernetes' fields are taken from it.
  const shipped = packages.filter((it) => names.has(`${it.name} v${it.version}`) || it.name === "k8s-openapi");
  return shipped.filter((it) => it.source).map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
}

/** The editor is the only script with dependencies. @returns {Work[]} */
function modules() {
  const bundle = execFileSync("esbuild", ["web/editor/main.ts", "--bundle"], { encoding: "utf8", maxBuffer: 1 << 28 });
  const folders = new Set(bundle.match(/(?<=\/\/ )\S*node_modules\/(@[\w.-]+\/)?[\w.-]+/g));
  const describe = (/** @type {string} */ folder) => /** @type {Package} */ (parse(readFileSync(join(folder, "package.json"), "utf8")));
  return [...folders].sort().map((folder) => ({ ...describe(folder), folder }));
}

/** Many works share a text, which is printed once. @type {Map<string, string[]>} */
const users = new Map();
for (const { name, version, license, authors, folder } of [...crates(), ...modules()]) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((it) => it.isFile() && /^(licen[cs]e|copying|notice|unlicense)/i.test(it.name));
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  const notice = `Copyright ${authors?.join(", ") || "its authors"}. The package holds no text of its licence; it is the standard one.`;
  for (const text of texts.length ? texts : [notice]) {
    users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license ?? "as below"})`]);
  }
}

console.log("Reconcile includes the following work by others, and Rust's standard library (MIT OR Apache-2.0).");
for (const [text, works] of users) console.log(`\n${"=".repeat(80)}\n${works.join("\n")}\n${"-".repeat(80)}\n${text}`);
