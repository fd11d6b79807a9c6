// Fetches the site's files: a few requests at a time, large ones in ranges, each tried three times.
// Where ranges fail, the file is asked for whole.

/** The browser may add a fourth of its own, for the app manifest. */
const MAX_REQUESTS = 3;
const RANGE_BYTES = 256 * 1024;
const SILENCE_MS = 20_000;
const TRIES = 3;

let runningRequests = 0;
/** @type {(() => void)[]} */
const waitingRequests = [];
const progress = { wanted: 0, arrived: 0 };

/** @param {number} wanted @param {number} arrived */
function addProgress(wanted, arrived) {
  progress.wanted += wanted;
  progress.arrived += arrived;
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.value = progress.arrived / (progress.wanted || 1);
  bar.hidden = progress.arrived >= progress.wanted && byId("splash").hidden;
  if (bar.hidden) progress.wanted = progress.arrived = 0;
}

/**
 * Fills `bytes` from `start` to `end`, or all of it if the host ignores ranges. Gives whether it did that.
 * @param {string} url @param {Uint8Array} bytes @param {number} start @param {number} end
 * @param {(count: number) => void} onBytes
 */
async function requestOnce(url, bytes, start, end, onBytes) {
  const abort = new AbortController();
  const giveUpLater = () => setTimeout(() => abort.abort(new Error(say("timed_out"))), SILENCE_MS);
  let timer = giveUpLater();
  try {
    const headers = end - start < bytes.length ? { Range: `bytes=${start}-${end - 1}` } : undefined;
    // A wrong range must not be kept, and pieced into the whole file later.
    const cache = headers ? "no-store" : "default";
    const response = await fetch(url, { headers, cache, signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const isWhole = response.status !== 206;
    // Another origin's header may be hidden, and then the length is all that can be checked.
    const range = response.headers.get("Content-Range");
    if (!isWhole && range && !range.includes(` ${start}-${end - 1}/`))
      throw new Error(say("wrong_size"));
    const target = isWhole ? bytes : bytes.subarray(start, end);
    const reader = response.body.getReader();
    let filled = 0;
    for (let chunk; (chunk = (await reader.read()).value); filled += chunk.length) {
      if (filled + chunk.length > target.length) throw new Error(say("wrong_size"));
      target.set(chunk, filled);
      onBytes(chunk.length);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    if (filled < target.length) throw new Error(say("wrong_size"));
    return isWhole;
  } catch (error) {
    abort.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template Result
 * @param {() => Promise<Result>} ask
 */
async function inTurn(ask) {
  if (runningRequests < MAX_REQUESTS) runningRequests += 1;
  else await new Promise((turn) => waitingRequests.push(() => turn(null)));
  try {
    return await ask();
  } finally {
    const next = waitingRequests.shift();
    if (next) next();
    else runningRequests -= 1;
  }
}

/**
 * @template Result
 * @param {number} tries @param {() => Promise<Result>} ask
 */
async function withTries(tries, ask) {
  for (let tried = 1; ; tried += 1) {
    try {
      return await inTurn(ask);
    } catch (error) {
      if (tried === tries) throw error;
      await new Promise((later) => setTimeout(later, 400 * tried));
    }
  }
}

/**
 * Gives whether `bytes` was filled. The first range is tried only once, as a test of the host.
 * @param {string} url @param {Uint8Array} bytes @param {(count: number) => void} onBytes
 */
async function fetchRanges(url, bytes, onBytes) {
  let hasFailed = false;
  /** @param {number} index @param {number} tries */
  const fetchRange = (index, tries) => {
    const start = index * RANGE_BYTES;
    const end = Math.min(start + RANGE_BYTES, bytes.length);
    const ask = async () => hasFailed || requestOnce(url, bytes, start, end, onBytes);
    return withTries(tries, ask).catch(() => (hasFailed = true));
  };
  const isOver = await fetchRange(0, 1);
  const length = isOver ? 0 : Math.ceil(bytes.length / RANGE_BYTES) - 1;
  await Promise.all(Array.from({ length }, (_, index) => fetchRange(index + 1, TRIES)));
  return !hasFailed;
}

/** @param {SiteFile} file @param {(count: number) => void} onBytes */
async function fetchFile({ url, size }, onBytes) {
  const bytes = new Uint8Array(size);
  // A host compresses only whole files, and the wasm gains most from that.
  const isRanged = size > RANGE_BYTES && /\.(glb|ogg|wav)(\.lzma)?$/i.test(url);
  if (!(isRanged && (await fetchRanges(url, bytes, onBytes))))
    await withTries(TRIES, () => requestOnce(url, bytes, 0, size, onBytes));
  return bytes;
}

/** @type {{ retry: () => void, skip: () => void }[]} */
const failedDownloads = [];

/**
 * A file from the offline copy or else the host. After a failure, the player may retry or go on without it.
 * @param {string} path
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(path) {
  const file = SITE.files[path];
  const kept = await readOfflineCopy(file);
  if (kept) return kept;
  let left = file.size;
  /** @param {number} count */
  const onBytes = (count) => {
    const counted = Math.min(count, left);
    left -= counted;
    addProgress(0, counted);
  };
  addProgress(file.size, 0);
  try {
    const bytes = await fetchFile(file, onBytes);
    void keepOfflineCopy(file.url, bytes);
    return bytes;
  } catch (error) {
    onBytes(left);
    await new Promise((retry, skip) => {
      failedDownloads.push({ retry: () => retry(null), skip: () => skip(error) });
      offerRetry(`${file.url}: ${error instanceof Error ? error.message : error}`);
    });
    return download(path);
  }
}

/** @param {string} detail */
function offerRetry(detail) {
  const retry = () => failedDownloads.splice(0).forEach((failed) => failed.retry());
  const close = () => failedDownloads.splice(0).forEach((failed) => failed.skip());
  tellGame({ type: "pause" });
  showPanel(
    "download_failed",
    detailOf(detail),
    window.arcade.ready ? { retry, close } : { retry },
  );
}
