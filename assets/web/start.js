// Starts the game, and offers `window.arcade` and the messages for an embedding page.

window.arcade = {
  ready: false,
  widgets: () => askGame({ type: "widgets", width: canvas.clientWidth }) ?? [],
  state: () => askGame({ type: "state" }),
  verify: (code) => askGame({ type: "verify", code }),
};

/** @type {object[]} */
const unsentEvents = [];

/** @param {{ type: string, lang?: string }} event */
function announce(event) {
  if (event.type === "ready") {
    document.documentElement.lang = language = event.lang ?? language;
    window.arcade.ready = byId("splash").hidden = true;
    // Later files have a thin bar over the game.
    canvas.after(byId("progress"));
    addProgress(0, 0);
    updateMute();
    fetchCarriedProgress();
    window.arcadeBoards?.start(tellGame);
    // The next visit tries again.
    completeOfflineCopy().catch(() => {});
  }
  // A run can start while a font is still on its way, but `ready` always comes first.
  unsentEvents[event.type === "ready" ? "unshift" : "push"]({ ...event, source: "pocket-arcade" });
  if (!window.arcade.ready) return;
  for (const unsent of unsentEvents.splice(0)) if (isEmbedded) parent.postMessage(unsent, "*");
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  const type = data?.type ?? data;
  if (type === "pause") tellGame({ type });
  if (type === "mute") {
    hostMutes = data.muted !== false;
    if (isRunning()) updateMute();
  }
});

/** Exports that show a trap in the page, and do nothing after one. @param {WebAssembly.Exports} exports */
function guarded(exports) {
  /** @param {Function} call @returns {(...values: number[]) => unknown} */
  const guard =
    (call) =>
    (...values) => {
      try {
        return exchange.hasStopped ? undefined : call(...values);
      } catch (error) {
        stopGame("crashed", error);
      }
    };
  const functions = Object.entries(exports).flatMap(([name, value]) =>
    typeof value === "function" ? [[name, guard(value)]] : [],
  );
  return Object.fromEntries(functions);
}

/** Files are run from their bytes, so the types that a host gives them do not matter. */
async function start() {
  if (!openGraphics()) return;
  const packsAreIn = openShelf();
  const [code, ...scripts] = await Promise.all(["arcade.wasm", "gl.js", "audio.js"].map(load));
  // gl.js takes the focus as it loads, which would scroll a host page to the game.
  if (isEmbedded) canvas.focus = () => {};
  for (const script of scripts)
    document.head.append(element("script", { text: decoder.decode(script) }));
  Reflect.deleteProperty(canvas, "focus");
  // The frame has it already if its poster was clicked.
  if (!isPassedBy()) canvas.focus({ preventScroll: true });
  register_plugins(plugins);
  Object.assign(importObject.env, IMPORTS, withoutDepthTextures(importObject.env));
  await packsAreIn;
  const { instance } = await WebAssembly.instantiate(code, importObject);
  wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasm_exports = guarded(instance.exports);
  // These must hear their events before the listeners that gl.js adds.
  listenForPastes();
  manageWheel();
  wasm_exports.main();
  followBox();
  followFullscreen();
  manageInput();
  manageKeyboard();
  manageGamepads();
  listenForDrops();
  manageSound();
}

start().catch((error) => stopGame("crashed", error));
