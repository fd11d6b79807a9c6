// Where a frame's storage does not last, opens the arcade in a tab of its own and carries the progress there.

const CARRY = "carry";

/**
 * Safari's engine, which every iPhone browser has, forgets what a frame from another site stores,
 * and others can be set to refuse it. A sandbox has no storage, and a tab opened from it would have none.
 */
function isStorageLasting() {
  if (!isEmbedded || window.origin === "null") return true;
  try {
    savedNames();
  } catch {
    return false;
  }
  const isWebKit =
    /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  /** @param {string} origin */
  const hostOf = (origin) => origin.replace(/^.*\/\/(www\.)?|:\d+$/g, "").replace(/^/, ".");
  const own = hostOf(location.origin);
  const hosts = Array.from(location.ancestorOrigins ?? [], hostOf);
  const isCrossSite = hosts.some((host) => !host.endsWith(own) && !own.endsWith(host));
  return !(isWebKit && isCrossSite);
}

/** @param {string} archive */
function openOwnTab(archive) {
  const address = new URL(location.pathname, location.href);
  for (const name of ["game", "lang"]) {
    const value = query.get(name);
    if (value) address.searchParams.set(name, value);
  }
  address.searchParams.set(CARRY, "");
  const open = () => {
    const tab = window.open(address);
    addEventListener("message", ({ source, data }) => {
      if (source === tab && data === CARRY) tab?.postMessage({ [CARRY]: archive }, address.origin);
    });
    return tab;
  };
  const close = () => {};
  // A browser may allow a new tab only from a click on the page itself, and a host may forbid it.
  const openOrExplain = () => open() ?? showPanel("no_tab", detailOf(""), { close });
  if (!open()) showPanel("own_tab", detailOf(""), { open: openOrExplain, close });
}

/** The game shows what the progress holds, and merges it only if the player agrees. */
function fetchCarriedProgress() {
  if (!query.has(CARRY) || !opener) return;
  addEventListener("message", ({ source, data }) => {
    if (source === opener && typeof data?.[CARRY] === "string")
      tellGame({ type: "carried", text: data[CARRY] });
  });
  opener.postMessage(CARRY, "*");
}
