// Serves dist/ gzipped, as a static host would, and under peer/ a page that boots webernetes.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const DIST = `${import.meta.dirname}/../../dist`;

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** @param {string} path */
function read(path) {
  if (path === "/peer/index.html") return '<!doctype html><link rel="icon" href="data:,"><script type="module" src="page.js"></script>';
  if (path === "/peer/page.js") {
    const entryPoints = [`${import.meta.dirname}/../peer/page.mjs`];
    return buildSync({ entryPoints, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0]?.contents;
  }
  return existsSync(DIST + path) ? readFileSync(DIST + path) : undefined;
}

/** @type {Map<string, Buffer | undefined>} */
const cache = new Map();

/**
 * What is sent for a URL. Only the first request for a file waits for it to be compressed.
 * @param {string} url
 */
export function gzipped(url) {
  const path = pathOf(url);
  if (!cache.has(path)) {
    const contents = read(path);
    cache.set(path, contents ? gzipSync(contents, { level: 9 }) : undefined);
  }
  return cache.get(path);
}

/** @param {string} url */
export const pathOf = (url) => new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html");

export async function serve() {
  const server = createServer(({ url = "" }, response) => {
    const body = gzipped(url);
    const headers = { "Content-Type": TYPES[extname(pathOf(url))] ?? "text/plain", "Content-Encoding": "gzip" };
    if (body) response.writeHead(200, headers).end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`, server };
}
