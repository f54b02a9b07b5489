// The service worker. It serves one release, whole, from a cache of that release's own.

/** What `release.js` declares. The browser looks at that file, too, when it checks for a new worker. */
declare const release: { id: string; files: string[] };
declare const self: ServiceWorkerGlobalScope;

importScripts("release.js");

// Caches are shared by every site on the origin.
const prefix = `reconcile ${self.registration.scope} `;
const cacheName = prefix + release.id;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(self.registration.scope, "") || "index.html";
  if (event.request.method === "GET" && release.files.includes(path)) event.respondWith(answer(event.request, path));
});

/** If any file is missing, none is kept, and the release before goes on serving. */
async function install() {
  const requests = release.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  if (request.mode === "navigate" && (await handOver())) {
    return new Response("<script>location.reload()</script>", { headers: { "Content-Type": "text/html" } });
  }
  const kept = await caches.match(path, { cacheName, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a navigation refuses an answer that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/** A newer release takes over on a reload, unless another page is open, which would then mix the two. */
async function handOver(): Promise<boolean> {
  const { waiting } = self.registration;
  if (!waiting || (await self.clients.matchAll()).length > 1) return false;
  waiting.postMessage("take over");
  return true;
}

export {};
