// Saves, in localStorage, for `src/platform/local_storage.rs`. Where it is blocked or full these throw.

const STORAGE_PREFIX = "pocket-arcade/";
const RETRY_WRITE_MS = 3_000;
const storageState = { hasNews: false, retryTimer: 0, hasAskedToPersist: false };

/** @param {string} name */
const storageKey = (name) => STORAGE_PREFIX + name;

const savedNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(STORAGE_PREFIX))
    .map((key) => key.slice(STORAGE_PREFIX.length));

function raiseNews() {
  storageState.hasNews = true;
  wake();
}

/** @param {string} name @param {string} backup @param {string} text */
function replaceSave(name, backup, text) {
  const previous = localStorage.getItem(storageKey(name));
  try {
    localStorage.setItem(storageKey(name), text);
    if (previous !== null) localStorage.setItem(storageKey(backup), previous);
  } catch {
    // Previous copies give way when there is no room, unless one is all that is left of its save.
    for (const spare of savedNames().filter((other) => other.endsWith(".previous.save")))
      if (storageKey(spare.replace(".previous", "")) in localStorage)
        localStorage.removeItem(storageKey(spare));
    localStorage.setItem(storageKey(name), text);
  }
}

/** @param {string[]} names @param {string} text */
function writeSave([name, backup], text) {
  try {
    replaceSave(name, backup, text);
  } catch (error) {
    clearTimeout(storageState.retryTimer);
    storageState.retryTimer = setTimeout(raiseNews, RETRY_WRITE_MS);
    throw error;
  }
  // Only now that there is something to keep, since Firefox asks the player.
  if (!storageState.hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  storageState.hasAskedToPersist = true;
}

/** @type {Record<string, (names: string[], text: string) => string | null | void>} */
const STORAGE_SERVICES = {
  names: () => savedNames().join("\n"),
  read: ([name]) => localStorage.getItem(storageKey(name)),
  write: writeSave,
  remove: ([name]) => localStorage.removeItem(storageKey(name)),
  rename([from, to]) {
    localStorage.setItem(storageKey(to), localStorage.getItem(storageKey(from)) ?? "");
    localStorage.removeItem(storageKey(from));
  },
  raiseNews,
  takeNews() {
    const { hasNews } = storageState;
    storageState.hasNews = false;
    return String(hasNews);
  },
  freshId: () => String(crypto.getRandomValues(new BigUint64Array(1))[0]),
  isLasting: () => String(isStorageLasting()),
  moveOut: (_, archive) => later(() => openOwnTab(archive)),
};

/** @param {string} request @param {Uint8Array} text */
function serveStorage(request, text) {
  const [service, names] = JSON.parse(request);
  return STORAGE_SERVICES[service](names, decoder.decode(text));
}

addEventListener(
  "storage",
  ({ key }) => (key ?? STORAGE_PREFIX).startsWith(STORAGE_PREFIX) && raiseNews(),
);
// A tab that the browser had put to sleep hears of nothing that happened meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && raiseNews());
document.addEventListener("visibilitychange", () => document.hidden || raiseNews());
