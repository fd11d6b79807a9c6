// Gamepads as keys, whether or not the browser knows their layout.

/** Buttons by index, with "-" for one that has no use. */
const PAD_LAYOUTS = {
  standard: "A B X Y L R L R Select Start - - Up Down Left Right",
  xbox: "A B X Y L R Select Start - - - Left Right Up Down",
  sony: "A B Y X L R L R Select Start - - - Up Down Left Right",
  plain: "A B X Y L R L R Select Start",
};
/** The eight positions of a hat that is one axis, which runs from -1 to 1 and rests beyond. */
const HAT_POSITIONS = "Up,Up Right,Right,Down Right,Down,Down Left,Left,Up Left".split(",");
const HAT_AXIS = 9;
const STICK_THRESHOLD = 0.5;
/** The head start of the direction already held, so that a trembling thumb does not flicker. */
const STICKINESS = 0.15;
const POLL_MS = 12;

/**
 * What polling has shown of a pad: the axes that have been at 0, and those that have been part way.
 * @typedef {{ centred: Set<number>, analogue: Set<number>, leaning?: string }} PadMemory
 * @type {Map<string, PadMemory>}
 */
const padMemories = new Map();

/** @param {Gamepad} pad */
function layoutOf({ mapping, id, buttons }) {
  if (mapping === "standard") return PAD_LAYOUTS.standard;
  if (/045e|x-?box|xinput/i.test(id)) return PAD_LAYOUTS.xbox;
  if (/054c/.test(id) && [13, 17].includes(buttons.length)) return PAD_LAYOUTS.sony;
  return buttons.length >= 16 ? PAD_LAYOUTS.standard : PAD_LAYOUTS.plain;
}

/** @param {Gamepad} pad @param {PadMemory} memory */
function stickOf({ axes: [x = 0, y = 0] }, memory) {
  const pulls = Object.entries({ Up: -y, Down: y, Left: -x, Right: x }).map(([way, pull]) => ({
    way,
    pull: pull + (way === memory.leaning ? STICKINESS : 0),
  }));
  const [strongest] = pulls.sort((one, other) => other.pull - one.pull);
  memory.leaning = strongest.pull > STICK_THRESHOLD ? strongest.way : undefined;
  return memory.leaning ?? [];
}

/** An unknown pad's cross is axis 9 on Windows and macOS, and the last two on Linux. @param {Gamepad} pad @param {PadMemory} memory */
function hatOf({ mapping, axes }, { centred, analogue }) {
  if (mapping === "standard" || axes.length < 6) return [];
  if (axes.length > HAT_AXIS) {
    const position = ((axes[HAT_AXIS] + 1) * 7) / 2;
    const isExact = Math.abs(position - Math.round(position)) < 0.1;
    return (isExact && HAT_POSITIONS[Math.round(position)]?.split(" ")) || [];
  }
  const ways = [
    ["Left", "Right"],
    ["Up", "Down"],
  ];
  return ways.flatMap(([less, more], index) => {
    const axis = axes.length - 2 + index;
    const size = Math.abs(axes[axis]);
    if (size < 0.01) centred.add(axis);
    else if (size < 0.99) analogue.add(axis);
    // A trigger rests at -1, and passes through the values between.
    if (analogue.has(axis) || size < 0.99) return [];
    return axes[axis] > 0 ? more : centred.has(axis) ? less : [];
  });
}

/** @param {Gamepad} pad */
function heldOn(pad) {
  const name = `${pad.index} ${pad.id}`;
  const memory = padMemories.get(name) ?? { centred: new Set(), analogue: new Set() };
  padMemories.set(name, memory);
  const buttons = layoutOf(pad)
    .split(" ")
    .filter((button, index) => button !== "-" && pad.buttons[index]?.pressed);
  return buttons.concat(stickOf(pad, memory), hatOf(pad, memory));
}

/** @param {string} key */
function pressPadKey(key) {
  const dialog = openDialog();
  if (!dialog) sendKey(key, true);
  else if (key === "PadA") dialog.querySelector("button")?.click();
  else if (key === "PadB") closeButton()?.click();
}

/** @type {Set<string>} */
let heldPadKeys = new Set();
let padTimer = 0;

/** Gamepads send no events, so they are polled for as long as one is connected. */
function pollGamepads() {
  // A pad's motion sensor can be listed as another pad, with no buttons.
  const pads = navigator
    .getGamepads()
    .flatMap((pad) => (pad?.buttons.length ? pad : []))
    .slice(0, 2);
  const held = new Set(
    pads.flatMap((pad, index) => heldOn(pad).map((name) => `${index ? "Pad2" : "Pad"}${name}`)),
  );
  for (const key of heldPadKeys) if (!held.has(key)) sendKey(key, false);
  for (const key of held) if (!heldPadKeys.has(key)) pressPadKey(key);
  heldPadKeys = held;
  clearTimeout(padTimer);
  if (pads.length) padTimer = setTimeout(pollGamepads, POLL_MS);
}

function manageGamepads() {
  addEventListener("gamepadconnected", pollGamepads);
  try {
    // One may have announced itself during the download.
    if (isAllowed("gamepad")) pollGamepads();
  } catch {
    // This page may not use gamepads.
  }
}
