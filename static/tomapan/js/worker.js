// The service worker. It stores nothing itself: it answers from the copy that the player saved
// when the network fails or stalls.

const PATIENCE_MS = 4000;

/** @typedef {Event & { request: Request, respondWith(answer: Promise<Response>): void }} Fetch */

const worker = /** @type {any} */ (self);
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", () => worker.clients.claim());
worker.addEventListener("fetch", (/** @type {Fetch} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

/** @param {Request} request */
async function answer(request) {
  const saved = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!saved) return fetch(request);
  if (saved.headers.get("Cache-Control")?.includes("immutable")) return saved;
  /** @type {Promise<Response>} */
  const stalled = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, saved));
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : saved));
  return Promise.race([fresh.catch(() => saved), stalled]);
}
