// Keeps a copy of the site for offline play. The page fills it, and `worker.js` serves the page from it.

/** An embedded game keeps no copy, and so loads only what it needs. */
const offlineCopy =
  window === window.top && "caches" in window
    ? caches.open(`pocket-arcade ${new URL(".", location.href).pathname}`).catch(() => null)
    : null;

/** @param {SiteFile} file */
async function readOfflineCopy(file) {
  try {
    const kept = await (await (await offlineCopy)?.match(file.url))?.arrayBuffer();
    return kept?.byteLength === file.size ? new Uint8Array(kept) : null;
  } catch {
    return null;
  }
}

/**
 * Gives whether it was kept: the disk may be full.
 * @param {string} url @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keepOfflineCopy(url, bytes) {
  const cache = await offlineCopy;
  return (
    (await cache?.put(url, new Response(bytes)).then(
      () => true,
      () => false,
    )) ?? false
  );
}

/** An older version's page and files stay until all of this one is there, so the copy always plays. */
async function completeOfflineCopy() {
  const cache = await offlineCopy;
  if (!cache) return;
  await inTurn(() => navigator.serviceWorker.register("worker.js"));
  // A server gives the same version another page.
  const finished = `finished-${SITE.version}${window.arcadeBoards ? "-served" : ""}`;
  if (await cache.match(finished)) return;
  const page = await inTurn(() => fetch("index.html"));
  const manifest = await inTurn(() => fetch("manifest.webmanifest"));
  if (!(await page.clone().text()).includes(SITE.version)) return;
  // A browser refuses a redirected answer to a navigation, and some hosts redirect index.html.
  const pageCopy = new Response(await page.blob(), { headers: { "Content-Type": "text/html" } });
  if (!(await cache.match("index.html"))) await cache.put("index.html", pageCopy.clone());
  const files = Object.values(SITE.files);
  for (const file of files) {
    if (await cache.match(file.url)) continue;
    if (!(await keepOfflineCopy(file.url, await fetchFile(file, () => {})))) return;
  }
  await cache.put("manifest.webmanifest", manifest);
  await cache.put("index.html", pageCopy);
  const current = ["index.html", "manifest.webmanifest", ...files.map((file) => file.url)];
  for (const kept of await cache.keys()) {
    if (!current.some((url) => kept.url.endsWith(`/${url}`))) await cache.delete(kept);
  }
  await cache.put(finished, new Response());
}
