// Answers from the cache that `offline.js` fills. It holds no list of files, so it is the same for every version.
// It is served from the top of the site, and is no module, since Firefox runs none as a service worker.
const scope = /** @type {any} */ (self);
const root = scope.registration.scope;

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = await caches.match(address, { cacheName: `celebrities ${root}` }).catch(() => undefined);
  return kept ?? fetch(request);
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(respond(event.request)));
