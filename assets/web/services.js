// The two-way line to the wasm: the services that `src/platform/web.rs` calls, and messages to the game.

const decoder = new TextDecoder();
const encoder = new TextEncoder();
const exchange = { message: "", reply: "", wakeTimer: 0, hasStopped: false };

const isRunning = () => typeof wasm_exports !== "undefined" && !exchange.hasStopped;

function wake() {
  if (isRunning()) importObject.env.sapp_schedule_update();
}

/** @param {object} message @returns {any} */
function askGame(message) {
  if (!isRunning()) return null;
  Object.assign(exchange, { message: JSON.stringify(message), reply: "null" });
  wasm_exports.page_has_message();
  return JSON.parse(exchange.reply);
}

/** @param {object} message */
function tellGame(message) {
  askGame(message);
  wake();
}

/** Ends the game for good, and says why. @param {string} key @param {unknown} cause */
function stopGame(key, cause) {
  if (exchange.hasStopped) return;
  exchange.hasStopped = true;
  if (typeof audio_context !== "undefined") void audio_context.close();
  showPanel(key, detailOf(cause), { reload: () => location.reload() });
}

function readAddress() {
  const fragment = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { query: Object.fromEntries(query), fragment, resume: placeToResume() };
}

/** @type {Map<string, Uint8Array | "loading" | "missing">} */
const downloads = new Map();

/** @param {string} path */
function downloaded(path) {
  const state = downloads.get(path) ?? (Object.hasOwn(SITE.files, path) ? null : "missing");
  if (state === "missing") throw new Error("missing");
  if (state instanceof Uint8Array) return (downloads.delete(path), state);
  if (state === null) {
    downloads.set(path, "loading");
    void load(path)
      .catch(() => /** @type {const} */ ("missing"))
      .then((result) => (downloads.set(path, result), wake()));
  }
  return null;
}

/** Runs a service after the frame, since it may talk to the game. @param {() => unknown} act */
const later = (act) => queueMicrotask(() => void act());

/** @type {Record<string, (first: string, second: Uint8Array) => string | Uint8Array | null | void>} */
const SERVICES = {
  storage: serveStorage,
  ...PACK_SERVICES,
  locale: () => navigator.language,
  density: () => String(devicePixelRatio),
  address: () => JSON.stringify(readAddress()),
  wakeAfter(milliseconds) {
    clearTimeout(exchange.wakeTimer);
    exchange.wakeTimer = setTimeout(wake, Number(milliseconds));
  },
  download: downloaded,
  downloadable: () => Object.keys(SITE.files).join("\n"),
  share(tail, bytes) {
    const words = decoder.decode(bytes);
    later(() => shareLink(tail, words));
  },
  exportFile(name, bytes) {
    const copy = bytes.slice();
    later(() => exportFile(name, copy));
  },
  paste: () => later(askForPaste),
  pickFile: askForFile,
  handedFile: () => handedFile,
  openTextField: (field) => later(() => openTextField(JSON.parse(field))),
  drawText: (font, text) => drawText(font, decoder.decode(text)),
  utcOffset: (seconds) => String(-60 * new Date(Number(seconds) * 1_000).getTimezoneOffset()),
  wantBack: (wanted) => wantBack(wanted === "true"),
  fullscreen: () => String(fullscreenState()),
  announce: (event) => later(() => announce(JSON.parse(event))),
  boards: (request) => later(() => window.arcadeBoards?.ask(JSON.parse(request))),
  panic: (message) => stopGame("crashed", message),
  message: () => exchange.message,
  reply: (text) => void (exchange.reply = text),
};

/** @type {Uint8Array} */
let lastAnswer = new Uint8Array();

const IMPORTS = {
  /** @param {number} pointer */
  page_call(pointer) {
    const parts = new Uint32Array(wasm_memory.buffer, pointer, 6);
    const [service, first, second] = [0, 2, 4].map(
      (at) => new Uint8Array(wasm_memory.buffer, parts[at], parts[at + 1]),
    );
    try {
      const answer = SERVICES[decoder.decode(service)](decoder.decode(first), second);
      if (answer === null || answer === undefined) return -1;
      lastAnswer = typeof answer === "string" ? encoder.encode(answer) : answer;
      return lastAnswer.length;
    } catch (error) {
      lastAnswer = encoder.encode(String(error));
      return -2 - lastAnswer.length;
    }
  },
  /** @param {number} pointer */
  page_take: (pointer) => new Uint8Array(wasm_memory.buffer).set(lastAnswer, pointer),
  // quad-snd's would open the sound device before any gesture.
  audio_init() {},
  audio_source_stop: stopSound,
  audio_source_delete: freeSound,
  sapp_set_cursor_grab() {},
  sapp_set_fullscreen: setFullscreen,
};
