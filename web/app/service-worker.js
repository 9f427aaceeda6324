// Keeps one whole version of the app, so that it works offline after one visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and so its caches.
const PREFIX = `portalchess ${worker.registration.scope} `;
const CACHE = PREFIX + OFFLINE.version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(OFFLINE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A new version waits until the old pages have closed, or until one of them asks for it.
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
