// Prints what a frame and a long visit cost Chromium. `scripts/bench` runs it. Arguments name the measures.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import {
  busiestScene,
  measureFrames,
  named,
  openScene,
  openScope,
  percentile,
} from "./support/bench.js";
import { launch, Visitor } from "./support/browser.js";
import { fastCard } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { sleep } from "./support/player.js";
import { pause, playthroughOf } from "./support/playthroughs.js";
import { GAMES } from "./support/project.js";
import { runScript } from "./support/window.js";

const FRAMES = 400;
/** As many as come before the next week's pick stops the clock. */
const SAVES = 27;

/** Software GL finishes each frame at once, and does not compete with the next for a core. */
function finishEachFrame() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      const gl = document.querySelector("canvas").getContext("webgl");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    });
}

const scope = openScope();
const browser = await launch();
const host = await startHost(scope);

async function frames() {
  for (const scene of GAMES.map(busiestScene)) {
    const visitor = await openScene(scope, browser, host, scene);
    const { thread, clock, calls } = await measureFrames(visitor, FRAMES);
    const summary = (times) =>
      `${percentile(times, 0.5).toFixed(1)} and ${percentile(times, 0.99).toFixed(1)} ms`;
    console.log(
      `${scene}: a median and 99th percentile of ${summary(thread)} of the page's thread, ${summary(clock)} by the clock, at most ${calls} draw calls`,
    );
    await visitor.page.close();
  }
}

async function idle() {
  const before = () => {
    const request = window.requestAnimationFrame;
    window.drawn = 0;
    window.requestAnimationFrame = (draw) => request((time) => ((window.drawn += 1), draw(time)));
  };
  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.hasFocus = () => false;
    document.querySelector("canvas").dispatchEvent(new Event("blur"));
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const cases = [
    ["the launcher", "", () => {}],
    ["the settings", "", (visitor) => visitor.tap("settings")],
    ["a paused battle", "?game=tank&seed=1", (visitor) => visitor.press("Escape")],
    ["a battle in a hidden tab", "?game=tank&seed=1", ({ page }) => page.evaluate(hide)],
    ["a card fight", "?game=deck&seed=1&mode=quick", () => {}],
  ];
  for (const [name, query, act] of cases) {
    const visitor = await Visitor.create(scope, browser, { before });
    await act(await visitor.open(host.url + query));
    const counts = [];
    for (const seconds of [3, 4, 6, 4]) {
      await sleep(seconds * 1_000);
      counts.push(await visitor.page.evaluate(() => window.drawn));
    }
    const [early, late] = [(counts[1] - counts[0]) / 4, (counts[3] - counts[2]) / 4];
    console.log(`${name}: ${early} frames a second after 3 s, ${late} after 13 s`);
    await visitor.page.close();
  }
}

/** A week that builds wherever it may. Much of it is refused, and what stands cannot keep up. */
function carelessWeek(_, week) {
  const [shaft, floor] = [(week % 12) + 1, week + 2];
  return [
    `build 1 5 ${week % 2}`,
    `resize ${shaft} 1 ${Math.min(floor + 8, 99)}`,
    `stop ${shaft} 3 ${week % 24 < 12 ? "off" : "on"}`,
    ...["express", "double-decker"].map((item) => `place ${item} ${shaft}`),
    ...["sky-lobby", "escalator", "bridge"].map((item) => `place ${item} ${floor}`),
    "wait 1200",
    "pick 0\n",
  ].join("\n");
}

/** Counts the run's saves, and marks each in the browser's trace. */
function markSaves() {
  const setItem = Storage.prototype.setItem;
  window.saves = 0;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (/-run-\w+\.save$/.test(key)) console.timeStamp(`save ${(window.saves += 1)}`);
  };
}

/** By how many milliseconds each frame that saves exceeds those just before it, in a field of the trace. */
function costsOfSaving(events, field) {
  const frames = named(events, "FireAnimationFrame");
  const saves = named(events, "TimeStamp").filter(({ args }) =>
    args.data.message.startsWith("save"),
  );
  const costs = frames.map((frame) => frame[field] / 1_000);
  return saves.flatMap(({ ts }) => {
    const at = frames.findIndex((frame) => frame.ts <= ts && ts <= frame.ts + frame.dur);
    return at < 9 ? [] : [costs[at] - costs.slice(at - 9, at).sort((one, other) => one - other)[4]];
  });
}

/** Sky Lobby has the largest saves: those of a building full of riders, with many edits to undo. */
async function autosave() {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  scope.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "run.save");
  const hour = Array.from({ length: 60 }, carelessWeek).join("");
  runScript("lift", `${hour}save ${file}\n`, "--mode", "endless");
  const save = readFileSync(file, "utf8");
  const store = `localStorage.setItem("pocket-arcade/lift-run.save", ${JSON.stringify(save)})`;
  const before = `${store}; ${fastCard}; (${finishEachFrame})(); (${markSaves})()`;
  const visitor = await Visitor.create(scope, browser, { before });
  await visitor.open(host.url);
  await visitor.tap("continue.lift");
  await browser.startTracing(visitor.page, { categories: ["devtools.timeline"] });
  await visitor.tap("lift.speed.1");
  const isDone = (wanted) => window.saves >= wanted;
  await visitor.page.waitForFunction(isDone, SAVES, { polling: 500, timeout: 0 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [thread, clock] = ["tdur", "dur"].map((field) =>
    percentile(costsOfSaving(traceEvents, field), 0.5).toFixed(1),
  );
  const kilobytes = Math.round(save.length / 1_000);
  console.log(
    `autosave an hour into Sky Lobby, ${kilobytes} kB: a median of ${thread} ms of the page's thread, ${clock} ms by the clock`,
  );
  await visitor.page.close();
}

async function memory() {
  const visitor = await Visitor.create(scope, browser, { locale: "ko-KR", before: fastCard });
  await visitor.open(host.url);
  const megabytes = [];
  for (let visit = 0; visit < GAMES.length + 30; visit += 1) {
    const game = GAMES[visit % GAMES.length];
    const isFirst = visit < GAMES.length;
    await visitor.tap(isFirst ? `open.${game}` : `continue.${game}`);
    if (isFirst) await playthroughOf(game).start(visitor);
    await pause(visitor);
    await visitor.tap("pause.leave");
    await visitor.waitFor(/\.continue$/);
    await visitor.press("Escape");
    megabytes.push((await visitor.page.evaluate("wasm_memory.buffer.byteLength")) / 1e6);
  }
  console.log(
    `wasm memory in Korean: ${megabytes[GAMES.length - 1].toFixed(1)} MB after every game, ${megabytes.at(-1).toFixed(1)} MB after 30 more switches`,
  );
}

const measures = { frames, idle, autosave, memory };
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(measures)) await measures[name]();

await scope.close();
await browser.close();
