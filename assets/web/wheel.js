// Tells a mouse wheel's notches from a touchpad's swipes and pinches. Browsers report all as `wheel`.

const NOTCH_PIXELS = 120;
const NOTCH_LINES = 3;
/** A wheel's step is at least this, and a touchpad starts with less. */
const LEAST_NOTCH_PIXELS = 40;
/** But on macOS a wheel's steps are multiples of this. */
const MAC_NOTCH_PIXELS = 4.000244140625;
/** A touchpad's steps grow as large as a wheel's, so a swipe lasts until it pauses this long. */
const SWIPE_PAUSE_MS = 200;
const SIDEWAYS_NOTCH_PIXELS = 64;
const NOTCH_ZOOM = 1.2;
/** Browsers report a pinch as this many pixels times the logarithm of its ratio. */
const PINCH_PIXELS = 100;

let swipedAt = -Infinity;

/** Towards the player or the right, or null for a touchpad. @param {WheelEvent} event */
function notchesOf(event) {
  // Firefox gives a wheel's lines only to those who read the mode first.
  const { deltaMode, deltaX, deltaY, timeStamp } = event;
  const delta = deltaY || deltaX;
  if (deltaMode === WheelEvent.DOM_DELTA_LINE) return delta / NOTCH_LINES;
  if (deltaMode === WheelEvent.DOM_DELTA_PAGE) return delta;
  const size = Math.abs(delta);
  const isStep = size >= LEAST_NOTCH_PIXELS || (size > 0 && size % MAC_NOTCH_PIXELS === 0);
  if (isStep && !(deltaX && deltaY) && timeStamp - swipedAt > SWIPE_PAUSE_MS)
    return Math.sign(delta) * Math.max(1, size / NOTCH_PIXELS);
  swipedAt = timeStamp;
  return null;
}

/** @param {number} x @param {number} y */
const swipe = (x, y) => ({ type: "swipe", x, y, width: canvas.clientWidth });

/** @param {WheelEvent} event */
function wheelMessage(event) {
  const notches = notchesOf(event);
  const { deltaX, deltaY, ctrlKey, shiftKey } = event;
  if (ctrlKey) {
    const ratio = notches === null ? Math.exp(-deltaY / PINCH_PIXELS) : NOTCH_ZOOM ** -notches;
    return { type: "pinch", ratio };
  }
  if (notches === null) return swipe(-deltaX, -deltaY);
  if (shiftKey || !deltaY) return swipe(-notches * SIDEWAYS_NOTCH_PIXELS, 0);
  return { type: "wheel", notches: -notches };
}

function manageWheel() {
  /** The scale so far of a pinch that Safari reports in its own way. @type {number | null} */
  let pinchScale = null;
  let fingers = 0;
  /** @param {MouseEvent} event @param {object} message */
  const send = (event, message) => {
    // The pointer may have come to rest here without moving, as when a host page scrolled.
    canvas.onmousemove?.(event);
    tellGame(message);
  };
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.stopImmediatePropagation();
    if (isPassedBy()) return;
    event.preventDefault();
    if (pinchScale === null || !event.ctrlKey) send(event, wheelMessage(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"]))
    canvas.addEventListener(type, ({ touches }) => (fingers = touches.length), { passive: true });
  canvas.addEventListener("gesturestart", (event) => (event.preventDefault(), (pinchScale = 1)));
  canvas.addEventListener("gestureend", () => (pinchScale = null));
  canvas.addEventListener("gesturechange", (event) => {
    event.preventDefault();
    // The game reads a pinch on a touch screen from the fingers themselves.
    if (!fingers) send(event, { type: "pinch", ratio: event.scale / (pinchScale ?? 1) });
    pinchScale = event.scale;
  });
}
