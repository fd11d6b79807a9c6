// The browser's Back. While the game has a use for it, the page stands on one extra entry of the history.
// Each of the page's entries holds its depth: how many steps it lies past the one that the player came in by.

const trail = {
  /** @type {number} */
  depth: history.state?.depth ?? 0,
  /** Every entry takes this address, so that going back never brings back a link that has been used. */
  address: location.href,
  /** Which way the page itself is going through the history, or 0. */
  moving: 0,
  hasEntryAhead: false,
  /** Browsers skip an entry that was left before the player touched the page. */
  hasGesture: false,
  /** Unknown until the first frame. @type {boolean | null} */
  gameWantsBack: null,
};

const hasUseForBack = () => Boolean(closeButton() || (trail.gameWantsBack && isRunning()));

/** @param {boolean} wanted */
function wantBack(wanted) {
  trail.gameWantsBack = wanted;
  syncHistory();
}

function syncHistory() {
  if (isEmbedded || trail.moving || trail.gameWantsBack === null) return;
  const { depth } = trail;
  trail.address = location.href;
  if (history.state?.depth !== depth) history.replaceState({ ...history.state, depth }, "");
  if (!hasUseForBack()) {
    if (depth > 0) moveInHistory(-1);
  } else if (depth === 0 && trail.hasEntryAhead) {
    // A new entry, with no new gesture, would make Chrome's next Back skip the whole page.
    moveInHistory(1);
  } else if (depth === 0 && (trail.hasGesture || navigator.userActivation?.hasBeenActive)) {
    trail.depth = 1;
    history.pushState({ ...history.state, depth: 1 }, "");
  }
}

/** @param {number} way */
function moveInHistory(way) {
  trail.moving = way;
  history.go(way);
}

function goBackInGame() {
  if (openDialog()) return closeButton()?.click();
  sendKey("Back", true);
  sendKey("Back", false);
}

/** A link that differs only after its `#` opens in the running page, as a new entry. */
function followLink() {
  if (location.href !== trail.address) trail.depth += 1;
  Object.assign(trail, { address: location.href, moving: 0, hasEntryAhead: false });
  if (!location.hash) return;
  closeButton()?.click();
  tellGame({ type: "open", address: { ...readAddress(), resume: null } });
}

/** @param {number} depth */
function arriveAt(depth) {
  const wentBack = depth < trail.depth;
  const isPlayersBack = wentBack && trail.moving >= 0;
  Object.assign(trail, { depth, moving: 0, hasEntryAhead: wentBack });
  if (location.href !== trail.address) history.replaceState(history.state, "", trail.address);
  if (isPlayersBack && hasUseForBack()) goBackInGame();
}

addEventListener("popstate", ({ state }) => {
  if (typeof state?.depth === "number") arriveAt(state.depth);
  else followLink();
  syncHistory();
});

// The player has been on another site, whose entry may now be the one ahead.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  Object.assign(trail, { depth: history.state?.depth ?? 0, moving: 0, hasEntryAhead: false });
  syncHistory();
});

function noteGesture() {
  trail.hasGesture = true;
  // Some browsers count a touch as a gesture only once its events are over.
  setTimeout(syncHistory);
}

for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, noteGesture, true);
