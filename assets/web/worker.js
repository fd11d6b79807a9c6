// Serves the site from the copy that the page keeps, when the host does not answer.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(".", worker.location.href).pathname;
const PATIENCE_MS = 3_000;

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName: `pocket-arcade ${folder}` });
  if (!kept) return fetch(request);
  // Every other name holds a hash of its content, so its copy is never stale.
  if (name !== "index.html" && name !== "manifest.webmanifest") return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (found) => (found.status < 400 ? found : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const late = new Promise((give) => setTimeout(() => give(kept), PATIENCE_MS));
  return Promise.race([fresh, late]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const name = new URL(event.request.url).pathname.slice(folder.length) || "index.html";
  // The page's own requests have no destination, and it has already looked in the copy.
  if (event.request.destination) event.respondWith(answer(event.request, name));
});
