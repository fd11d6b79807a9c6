// What miniquad's loader leaves out: focus, a mouse let go outside, and taps that Safari must see answered.

/** A tap is read in one frame, and the dialog that it opens asks for its text field within two more. */
const FRAMES_TO_ANSWER_A_TAP = 3;
/** As in `src/ui/input/guard/`. */
const TAPPING_PAUSE_MS = 400;

function manageInput() {
  // A busy page gets taps late and unevenly, so only their own times tell a burst from a pause.
  let releasedAt = -Infinity;
  canvas.addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp));
  canvas.addEventListener("pointerdown", ({ timeStamp }) => {
    if (timeStamp - releasedAt < TAPPING_PAUSE_MS) askGame({ type: "quick_tap" });
  });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // No key-up follows a loss of focus, so the game must let go of everything then.
  canvas.addEventListener("blur", () => (wasm_exports.focus(false), wake()));
  addEventListener("mouseup", (event) => event.target !== canvas && canvas.onmouseup?.(event));
  document.addEventListener("visibilitychange", () => (document.hidden ? saveForReload() : wake()));
  addEventListener("pagehide", saveForReload);
  if ("GestureEvent" in window) canvas.addEventListener("touchend", answerTapAtOnce);
}

/** An iPhone raises its keyboard only for a field that is focused while a touch is being handled. */
function answerTapAtOnce() {
  for (let frame = 0; frame < FRAMES_TO_ANSWER_A_TAP && askGame({ type: "is_menu" }); frame += 1)
    animation();
}

/** Presses a key that no keyboard has, or lets it go. @param {string} key @param {boolean} down */
function sendKey(key, down) {
  tellGame({ type: "key", key, down });
}
