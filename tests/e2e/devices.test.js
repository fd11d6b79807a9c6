// How the page reads wheels, touchpads and gamepads, from what browsers are known to report of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** One function of one of the page's scripts, with fresh state. */
function functionOf(script, name) {
  const source = readFileSync(`${import.meta.dirname}/../../assets/web/${script}`, "utf8");
  const make = new Function("canvas", "WheelEvent", `${source}; return ${name}`);
  return make({ clientWidth: 360 }, { DOM_DELTA_LINE: 1, DOM_DELTA_PAGE: 2 });
}

/** What the game is told of these events, which come 16 ms apart unless they say otherwise. */
function wheelMessages(...events) {
  const wheelMessage = functionOf("wheel.js", "wheelMessage");
  return events.map((event, index) => {
    const usual = { deltaMode: 0, deltaX: 0, deltaY: 0, timeStamp: index * 16 };
    const { type, notches, ratio, x, y } = wheelMessage({ ...usual, ...event });
    const values = [notches, ratio, x, y].filter((value) => value !== undefined);
    return [type, ...values.map((value) => Number(value.toFixed(2)))].join(" ");
  });
}

test("one click of any wheel is one notch", () => {
  for (const deltaY of [53, 100, 120, 4.000244140625])
    assert.deepEqual(wheelMessages({ deltaY }, { deltaY: -deltaY }), ["wheel -1", "wheel 1"]);
  assert.deepEqual(wheelMessages({ deltaY: 3, deltaMode: 1 }), ["wheel -1"]);
  assert.deepEqual(wheelMessages({ deltaY: 1, deltaMode: 2 }), ["wheel -1"]);
  assert.deepEqual(wheelMessages({ deltaY: 360 }), ["wheel -3"]);
});

test("a tilted wheel, or one with Shift, moves sideways", () => {
  const moves = wheelMessages({ deltaX: 100 }, { deltaY: -100, shiftKey: true });
  assert.deepEqual(moves, ["swipe -64 0", "swipe 64 0"]);
});

test("a swipe moves by its own steps, however large they grow, and a wheel is a wheel after it", () => {
  assert.deepEqual(
    wheelMessages(
      { deltaY: 2 },
      { deltaY: 120 },
      { deltaX: -7, deltaY: 90 },
      { deltaY: 120, timeStamp: 1_000 },
    ),
    ["swipe 0 -2", "swipe 0 -120", "swipe 7 -90", "wheel -1"],
  );
});

test("a pinch zooms by its own ratio, and Ctrl with a wheel by a fifth", () => {
  assert.deepEqual(wheelMessages({ deltaY: -100 * Math.log(1.05), ctrlKey: true }), ["pinch 1.05"]);
  assert.deepEqual(wheelMessages({ deltaY: -120, ctrlKey: true }), ["pinch 1.2"]);
});

/** What is held after each change to a pad at rest. A change is a button's index, or axes by index. */
function padKeys({ id = "USB gamepad", mapping = "", buttons, axes }, ...changes) {
  const heldOn = functionOf("gamepad.js", "heldOn");
  const read = (change) => {
    const pressed = Array.from({ length: buttons }, (_, index) => ({ pressed: index === change }));
    const moved = axes.map((rest, index) => change[index] ?? rest);
    return heldOn({ index: 0, id, mapping, buttons: pressed, axes: moved }).join("+");
  };
  assert.equal(read({}), "");
  return changes.map(read).join(" ");
}

test("an Xbox pad with no mapping has Start where it is, and its triggers do not steer", () => {
  const pad = { id: "045e-028e-X-Box 360 pad", buttons: 11, axes: [0, 0, -1, 0, 0, -1, 0, 0] };
  assert.equal(padKeys(pad, 0, 1, 6, 7), "A B Select Start");
  assert.equal(padKeys(pad, { 6: -1 }, { 7: 1 }, { 5: 1 }, { 1: -0.9 }), "Left Down  Up");
});

test("a hat on one axis steers in eight ways, and not at rest", () => {
  for (const rest of [9 / 7, 23 / 7, 0]) {
    const pad = { buttons: 14, axes: [0, 0, 0, -1, -1, 0, 0, 0, 0, rest] };
    const turns = [-1, -5 / 7, -3 / 7, 1 / 7, 5 / 7, 1].map((value) => ({ 9: value }));
    assert.equal(padKeys(pad, ...turns), "Up Up+Right Right Down Left Up+Left");
    assert.equal(padKeys(pad, 9, 12, 13), "Start  ");
  }
});

test("triggers on the last two axes are no hat", () => {
  const pad = { buttons: 12, axes: [0, 0, 0, 0, -1, -1] };
  assert.equal(padKeys(pad, { 5: -0.4 }, { 5: 0 }, { 5: 1 }, {}).trim(), "");
});

test("a standard pad's stick holds one direction steadily", () => {
  const pad = { mapping: "standard", buttons: 17, axes: [0, 0, 0, 0] };
  const moves = [{ 0: 0.7 }, { 0: 0.7, 1: -0.75 }, { 0: 0.7, 1: -0.9 }, 13, 9];
  assert.equal(padKeys(pad, ...moves), "Right Right Up Down Start");
});
