// Saves, in localStorage. Where it is blocked or full these throw, and the game shows "Not saved".

/** @param {string} name */
const storageKey = (name) => `pocket-arcade/${name}`;

/** @param {string} name @param {string} backup @param {string} text */
function writeSave(name, backup, text) {
  const previous = localStorage.getItem(storageKey(name));
  try {
    localStorage.setItem(storageKey(name), text);
    if (previous !== null) localStorage.setItem(storageKey(backup), previous);
  } catch {
    // The previous copy gives way when there is no room for both.
    localStorage.removeItem(storageKey(backup));
    localStorage.setItem(storageKey(name), text);
  }
}

/** @param {string} from @param {string} to */
function renameSave(from, to) {
  localStorage.setItem(storageKey(to), localStorage.getItem(storageKey(from)) ?? "");
  localStorage.removeItem(storageKey(from));
}

/** Saves the run on the screen, and notes its game so that a reload of this tab goes straight back to it. */
function saveForReload() {
  const game = askGame({ type: "save" });
  try {
    if (isRunning())
      sessionStorage.setItem(storageKey(location.pathname), JSON.stringify([location.href, game]));
  } catch {}
}

/** @returns {string | null} */
function gameToResume() {
  try {
    const [address, game] = JSON.parse(
      sessionStorage.getItem(storageKey(location.pathname)) ?? "[]",
    );
    return address === location.href ? game : null;
  } catch {
    return null;
  }
}
