// What miniquad's loader leaves out: focus, keys that would scroll the host page, and gamepads.

const PAGING_KEYS = ["PageUp", "PageDown", "Home", "End"];
/** The standard mapping's buttons, by index. */
const PAD_BUTTONS = [
  "A",
  "B",
  "X",
  "Y",
  "L",
  "R",
  "L",
  "R",
  "Select",
  "Start",
  "",
  "",
  "Up",
  "Down",
  "Left",
  "Right",
];
const STICK_THRESHOLD = 0.5;

function manageInput() {
  const canvas = byId("glcanvas");
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "keydown",
    (event) => PAGING_KEYS.includes(event.code) && event.preventDefault(),
  );
  canvas.addEventListener("keyup", wake);
  // No key-up follows a loss of focus, so the game must let go of everything then.
  canvas.addEventListener("blur", () => (wasm_exports.focus(false), wake()));
  addEventListener("mouseup", (event) => event.target !== canvas && canvas.onmouseup?.(event));
  addEventListener("resize", wake);
  document.addEventListener("visibilitychange", () => (document.hidden ? saveForReload() : wake()));
  addEventListener("pagehide", saveForReload);
  addEventListener("gamepadconnected", pollGamepads);
}

/** @param {Gamepad} pad */
function heldOn(pad) {
  const [x = 0, y = 0] = pad.axes;
  const stick = Math.abs(x) > Math.abs(y) ? (x < 0 ? "Left" : "Right") : y < 0 ? "Up" : "Down";
  const buttons = PAD_BUTTONS.filter((name, index) => name && pad.buttons[index]?.pressed);
  return Math.hypot(x, y) > STICK_THRESHOLD ? [...buttons, stick] : buttons;
}

/** @type {Set<string>} */
let heldPadKeys = new Set();
let padTimer = 0;

/** Gamepads send no events, so they are polled for as long as one is connected. */
function pollGamepads() {
  const pads = navigator
    .getGamepads()
    .flatMap((pad) => pad ?? [])
    .slice(0, 2);
  const held = new Set(
    pads.flatMap((pad, index) => heldOn(pad).map((name) => `${index ? "Pad2" : "Pad"}${name}`)),
  );
  for (const key of heldPadKeys) if (!held.has(key)) tellGame({ type: "key", key, down: false });
  for (const key of held) if (!heldPadKeys.has(key)) tellGame({ type: "key", key, down: true });
  heldPadKeys = held;
  clearTimeout(padTimer);
  if (pads.length) padTimer = setTimeout(pollGamepads, 12);
}
