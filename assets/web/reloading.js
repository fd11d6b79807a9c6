// Brings a reloaded page back to where it was, and keeps it from acting on its address a second time.

/** Two frames of one page may have the same address. They are counted now, since they go one by one. */
const frameIndex = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
const placeKey = () => storageKey(`${frameIndex} ${location.pathname}${location.search}`);

/** Saves the run on the screen, and notes where the player is. */
function saveForReload() {
  const place = askGame({ type: "save" });
  try {
    if (place) sessionStorage.setItem(placeKey(), JSON.stringify([location.hash, place]));
  } catch {}
}

/** @returns {object | null} */
function placeToResume() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A frame is not told that its host was reloaded.
  if (!isEmbedded && arrival?.type === "navigate") return null;
  try {
    const [hash, place] = JSON.parse(sessionStorage.getItem(placeKey()) ?? "[]");
    return hash === location.hash ? place : null;
  } catch {
    return null;
  }
}
