// The service worker. It stores the site on a first visit, and Python once that has been used.

declare const self: ServiceWorkerGlobalScope;
/** Each list of files, by the name of its cache. A name changes whenever its files do. */
declare const STORES: Record<"site" | "python", { name: string; files: string[] }>;

/** Other sites may share this origin, and its caches. */
const prefix = `gridwalk ${self.registration.scope} `;

async function keep({ name, files }: (typeof STORES)["site"]): Promise<void> {
  const cache = await caches.open(prefix + name);
  if ((await cache.keys()).length > 0) return;
  // Only the page itself has the same address in every version.
  await cache.addAll(
    files.map((it) => new Request(it, { cache: it === "./" ? "reload" : "default" })),
  );
}

async function tidy(): Promise<void> {
  const current = Object.values(STORES).map(({ name }) => prefix + name);
  const old = (await caches.keys()).filter((it) => it.startsWith(prefix) && !current.includes(it));
  await Promise.all(old.map((it) => caches.delete(it)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  for (const { name } of Object.values(STORES)) {
    const options = { cacheName: prefix + name, ignoreSearch: true, ignoreVary: true };
    const stored = await caches.match(address, options);
    if (stored) return stored;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep(STORES.site)));
self.addEventListener("activate", (event) => event.waitUntil(tidy()));
self.addEventListener("message", (event) => event.waitUntil(keep(STORES.python)));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

export {};
