// Wheels, keys, dropped files, the canvas's box and fullscreen, in Chromium on a desktop.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { centre, until } from "./support/player.js";
import { runProgram } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const QUICK_RUN = "?game=deck&seed=3&mode=quick";
const FORM = `<link rel="icon" href="data:,"><body style="margin:0">
<iframe src="/some/games/" width="356" height="580"></iframe><input>`;

async function visit(t, path, options) {
  const host = await startHost(t, { pages: { "/form": FORM } });
  const usual = { isMobile: false, before: drawLittle };
  const visitor = await Visitor.create(t, browser, { ...usual, ...options });
  return visitor.open(new URL(path, host.url).href);
}

test("four 2 px steps of a touchpad move a list 8 px, and a wheel's notch 64", async (t) => {
  const visitor = await visit(t, "?scene=settings-keys");
  const list = await visitor.settled("keys.list.0");
  const inList = ({ id, y }) => id.startsWith("keys.") && y > list.y + 90;
  const row = (await visitor.widgets()).find(inList);
  const hasMoved = (pixels) =>
    until(
      `${pixels} px`,
      async () => Math.abs(row.y - (await visitor.find(row.id)).y - pixels) < 0.5,
    );
  await visitor.page.mouse.move(centre(list).x, centre(list).y);
  for (let step = 0; step < 4; step += 1) await visitor.page.mouse.wheel(0, 2);
  await visitor.settled(row.id);
  await hasMoved(8);
  await visitor.page.mouse.wheel(0, 120);
  await visitor.settled(row.id);
  await hasMoved(72);
});

test("the browser's shortcuts neither reach the game nor are prevented", async (t) => {
  const visitor = await visit(t, QUICK_RUN);
  const { page } = visitor;
  await visitor.settled("end_turn");
  const { checksum } = await visitor.state();
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented && window.prevented.push(event.key),
    );
  });
  for (const keys of ["Control+e", "Meta+e", "Alt+e", "Alt+ArrowUp", "Control+Tab", "F5", "F11"])
    await page.keyboard.press(keys);
  await visitor.press("Escape");
  await visitor.waitFor("pause.resume");
  assert.equal((await visitor.state()).checksum, checksum);
  assert.deepEqual(await page.evaluate(() => window.prevented), []);
  await visitor.tap("pause.resume");
  await visitor.settled("end_turn");
  await visitor.press("e");
  await visitor.stateWhere("the turn to end", (state) => state.checksum !== checksum);
});

test("a key that is let go under Command, which macOS never reports, does not stick", async (t) => {
  const visitor = await visit(t, "?game=tank&seed=1");
  const { x } = (await visitor.stateWhere("a tick", (state) => state.tick > 0)).players[0];
  await visitor.key("a", true);
  await visitor.stateWhere("the tank to move", (state) => state.players[0].x < x);
  await visitor.press("Meta");
  const { tick } = await visitor.state();
  const stopped = await visitor.stateWhere("a frame", (state) => state.tick > tick);
  const later = await visitor.stateWhere(
    "half a second",
    (state) => state.tick > stopped.tick + 60,
  );
  assert.ok(Math.abs(later.players[0].x - stopped.players[0].x) < 0.2 && later.players[0].x > 1.5);
});

test("Tab goes through an embedded menu, and then on to the host's page", async (t) => {
  const visitor = await visit(t, "/form");
  const focus = () => visitor.page.evaluate(() => document.activeElement.tagName);
  let presses = 0;
  await until("the host's field", async () => {
    presses += 1;
    await visitor.press("Tab");
    await visitor.settled("settings");
    return (await focus()) === "INPUT";
  });
  assert.ok(presses > 2 && presses < 13, `${presses} presses`);
});

test("the canvas follows its box with no resize event, and a change of density", async (t) => {
  const visitor = await visit(t, "?game=deck");
  const size = () => visitor.page.$eval("canvas", (canvas) => `${canvas.width}x${canvas.height}`);
  await visitor.page.addStyleTag({ content: "canvas { width: 330px; height: 580px }" });
  await until("the new size", async () => (await size()) === "330x580");
  assert.ok((await visitor.widgets()).every(({ y, h }) => y + h <= 580.5));
  const metrics = { width: 340, height: 600, deviceScaleFactor: 2, mobile: false };
  await visitor.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
  await until("the new density", async () => (await size()) === "660x1160");
});

test("the fullscreen switch follows the real state, and hides where there is none", async (t) => {
  const showSwitch = async (visitor) => {
    await visitor.tap("settings");
    await visitor.settled("settings.quality.0");
  };
  const visitor = await visit(t, "");
  const isFull = () => visitor.page.evaluate(() => Boolean(document.fullscreenElement));
  await showSwitch(visitor);
  for (const leave of [
    () => visitor.page.evaluate(() => document.exitFullscreen()),
    () => visitor.tap("settings.fullscreen"),
  ]) {
    await visitor.tap("settings.fullscreen");
    await until("fullscreen", isFull);
    await leave();
    await until("a window", async () => !(await isFull()));
  }
  const before = () => delete Document.prototype.fullscreenEnabled;
  const iPhone = await visit(t, "", { before });
  await showSwitch(iPhone);
  assert.equal(await iPhone.find("settings.fullscreen"), undefined);
});

function replayFile() {
  const file = join(mkdtempSync(join(tmpdir(), "replay-")), "내 기록.txt");
  runProgram("sim", "deck", "--bot", "random", "--runs", 1, "--seed", 1, "--record", file);
  return file;
}

async function drop(visitor, file) {
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await visitor.devtools.send("Input.dispatchDragEvent", { type, x: 180, y: 300, data });
}

test("a dropped replay opens, even in a page that has only another game's code", async (t) => {
  const visitor = await visit(t, "?game=lift");
  await drop(visitor, replayFile());
  await visitor.waitFor(/^replay\./);
  assert.equal((await visitor.state()).game, "deck");
  visitor.assertQuiet();
});

test("a chosen file opens, and so does a pasted code", async (t) => {
  const file = replayFile();
  const permissions = ["clipboard-read", "clipboard-write"];
  const visitor = await visit(t, "?scene=enter-code", { permissions });
  const { page } = visitor;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), visitor.tap("code.1")]);
  await chooser.setFiles(file);
  await visitor.waitFor(/^replay\./);

  await visitor.open();
  await visitor.waitFor("code.1");
  await page.evaluate((code) => navigator.clipboard.writeText(code), readFileSync(file, "utf8"));
  await page.keyboard.press("Control+v");
  await visitor.waitFor(/^replay\./);
});

test("a burst of taps that arrives late answers no question", async (t) => {
  const host = await startHost(t);
  const visitor = await Visitor.create(t, browser);
  await visitor.open(`${host.url}?game=deck&seed=1`);
  for (const id of ["pause", "pause.leave"]) await visitor.tap(id);
  const { x, y, w, h } = await visitor.settled("title.full");
  const start = Date.now() / 1_000;
  for (const timestamp of [start, start + 0.2, start + 0.4]) {
    for (const type of ["touchStart", "touchEnd"]) {
      const touchPoints = [{ x: x + w / 2, y: y + h / 2 }];
      await visitor.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await visitor.settled("replace.yes");
  }
  assert.equal(await visitor.state(), null);
});
