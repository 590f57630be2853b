// Keeps the page for a reload with no network. The server is always asked first.

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const ASSETS: string[];

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(VERSION).then((cache) => cache.addAll(["/", ...ASSETS])));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldPages().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (ASSETS.includes(pathname)) {
    event.respondWith(kept(pathname).then((asset) => asset ?? fetch(request)));
  } else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(fetch(request).catch(async () => (await kept("/")) ?? Response.error()));
  }
});

function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: VERSION, ignoreVary: true });
}

async function dropOldPages(): Promise<void> {
  for (const name of await caches.keys()) if (name !== VERSION) await caches.delete(name);
}

export {};
