// Which keys are the game's. Shortcuts and function keys stay the browser's.

/** Left alone, these would scroll the page, move the focus, or open Firefox's quick find. */
const KEYS_WITH_A_DEFAULT = /^(Arrow.*|Page.*|Home|End|Tab|Backspace|[ '/])$/;

/** @param {KeyboardEvent} event */
const isBrowsersKey = ({ ctrlKey, metaKey, altKey, key }) =>
  ctrlKey || metaKey || altKey || /^F\d+$/.test(key);

/** In a host page, Tab goes on to the page from the end of a menu. @param {KeyboardEvent} event */
const leavesGame = ({ key, shiftKey }) =>
  isEmbedded && key === "Tab" && askGame({ type: "tab_wraps", backward: shiftKey });

function manageKeyboard() {
  const { onkeydown, onkeyup, onkeypress } = canvas;
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => {
    if (held.delete(code)) onkeyup?.call(canvas, new KeyboardEvent("keyup", { code }));
    wake();
  };
  canvas.onkeydown = (event) => {
    // macOS reports no release of a key for as long as Command is down.
    if (event.metaKey) held.forEach(release);
    if (isBrowsersKey(event)) return;
    if (KEYS_WITH_A_DEFAULT.test(event.key) && !leavesGame(event)) event.preventDefault();
    const { code, repeat, shiftKey } = event;
    // It went down elsewhere, as the Enter that closes a text field does.
    if (repeat && !held.has(code)) return;
    held.add(code);
    // gl.js gets a copy, so that it prevents nothing.
    onkeydown?.call(canvas, new KeyboardEvent("keydown", { code, repeat, shiftKey }));
  };
  canvas.addEventListener("blur", () => held.clear());
  canvas.onkeyup = ({ code }) => release(code);
  canvas.onkeypress = (event) => void (isBrowsersKey(event) || onkeypress?.call(canvas, event));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target !== canvas && isOwnPress(event))
      closeButton()?.click();
  });
}

/** Not a repeat, nor a key for an IME, whose last one Safari marks only by its code. @param {KeyboardEvent} event */
const isOwnPress = ({ repeat, isComposing, keyCode }) => !repeat && !isComposing && keyCode !== 229;
