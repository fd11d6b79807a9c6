// Starts the game, and offers `window.arcade` and the messages for an embedding page.

const GL_EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays", "WEBGL_depth_texture"];

window.arcade = {
  ready: false,
  widgets: () => askGame({ type: "widgets", width: byId("glcanvas").clientWidth }) ?? [],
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
    addProgress(0, 0);
    updateMute();
    // The next visit tries again.
    completeOfflineCopy().catch(() => {});
  }
  // A run can start while a font is still on its way, but `ready` always comes first.
  unsentEvents[event.type === "ready" ? "unshift" : "push"]({ ...event, source: "pocket-arcade" });
  if (!window.arcade.ready) return;
  for (const unsent of unsentEvents.splice(0))
    if (window !== parent) parent.postMessage(unsent, "*");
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

addEventListener("hashchange", () => {
  if (location.hash) tellGame({ type: "open", address: { ...readAddress(), resume: null } });
});

/** Files are run from their bytes, so the types that a host gives them do not matter. */
async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));
  const context = canvas.getContext("webgl", { alpha: false });
  const lacking = context ? GL_EXTENSIONS.find((name) => !context.getExtension(name)) : "WebGL";
  if (lacking) return stopGame("no_webgl", lacking);
  canvas.addEventListener("webglcontextlost", () => {
    saveForReload();
    stopGame("context_lost", "");
  });

  const [code, ...scripts] = await Promise.all([startingCode(), load("gl.js"), load("audio.js")]);
  // gl.js takes the focus as it loads, which would scroll a host page to the game.
  if (window !== parent) canvas.focus = () => {};
  for (const script of scripts)
    document.head.append(element("script", { text: decoder.decode(script) }));
  Reflect.deleteProperty(canvas, "focus");
  register_plugins(plugins);
  Object.assign(importObject.env, IMPORTS);
  await run(code);
  listenForPastes();
  wasm_exports.main();
  manageInput();
  manageSound();
}

start().catch((error) => stopGame("crashed", error));
