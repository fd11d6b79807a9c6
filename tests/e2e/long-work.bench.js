// Prints the worst frame's CPU time in Chromium during work that is spread over frames.
// `scripts/bench` runs it. Arguments name the measures.

import { readFileSync } from "node:fs";

import { busiestScene, named, openScope, traced } from "./support/bench.js";
import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { centre, sleep, until } from "./support/player.js";
import { GAMES } from "./support/project.js";

const TARGET_MS = 8;
const WARM_UP_FRAMES = 60;
const LISTENING_MS = 6_000;
/** `DAY` in Sky Lobby's scenes. Only today's daily run is verified. */
const SCENES_DAY = 20_800;

const scope = openScope();
const browser = await launch();
const host = await startHost(scope);

/** In the page: the clock runs at its real pace, since the work stops by it, but on another day. */
function setDay(day) {
  const now = Date.now;
  const shift = (day + 0.5) * 86_400_000 - now();
  Date.now = () => now() + shift;
}

function countClips() {
  const { decodeAudioData } = AudioContext.prototype;
  window.clips = 0;
  AudioContext.prototype.decodeAudioData = function (...values) {
    window.clips += 1;
    return decodeAudioData.apply(this, values);
  };
}

/** A page whose screen has been drawn often enough that drawing it costs what it usually does. */
async function open(query) {
  const before = `(${drawLittle})(); (${setDay})(${SCENES_DAY}); (${countClips})()`;
  const visitor = await Visitor.create(scope, browser, { before });
  const { page } = await visitor.open(host.url + query);
  await until("its files", () => page.isHidden("#progress"));
  for (let frame = 0; frame < WARM_UP_FRAMES; frame += 1)
    await page.evaluate(() => window.animation());
  return visitor;
}

/** Counts every call into the page's script, so that work which is done outside a frame shows too. */
function report(what, events) {
  const costs = named(events, "FunctionCall").map((call) => (call.tdur ?? 0) / 1_000);
  const worst = Math.max(...costs);
  const frames = named(events, "FireAnimationFrame").length;
  const verdict = worst <= TARGET_MS ? "met" : "MISSED";
  console.log(`  ${what.padEnd(48)}${worst.toFixed(1)} ms of ${frames} frames  ${verdict}`);
}

async function music() {
  for (const scene of GAMES.flatMap((game) => [`${game}-title`, busiestScene(game)])) {
    const visitor = await open(`?scene=${scene}`);
    const events = await traced(visitor, async () => {
      // A page may make sound from the first key on.
      await visitor.press("Shift");
      await sleep(LISTENING_MS);
    });
    const clips = await visitor.page.evaluate(() => window.clips);
    if (clips) report(`synthesising in ${scene} (clips: ${clips})`, events);
    await visitor.context.close();
  }
}

/** Sky Lobby's title, silent, so that no music is made meanwhile. */
async function openSilentTitle() {
  const visitor = await open("?game=lift");
  await visitor.page.evaluate(() => postMessage({ type: "mute" }));
  return visitor;
}

async function untilParIsKnown(visitor) {
  await visitor.waitFor("board.play");
  await until("the par scores", async () => {
    const labels = (await visitor.widgets()).map(({ label }) => label);
    return labels.some((label) => label === "Par") && !labels.includes("Playing…");
  });
}

async function par() {
  const visitor = await openSilentTitle();
  const button = centre(await visitor.settled("lift.daily"));
  const events = await traced(visitor, async () => {
    await visitor.tapAt(button);
    await untilParIsKnown(visitor);
  });
  report("working out the par scores", events);
  await visitor.context.close();
}

/** A bot's whole daily run, as its results share it. */
async function dailyReplay() {
  const visitor = await open("?scene=lift-daily-results");
  await visitor.tap("results.share");
  await visitor.page.click("#field button[name=close]");
  const saved = visitor.page.waitForEvent("download", { timeout: 0 });
  await visitor.tap("share.1");
  const message = readFileSync(await (await saved).path(), "utf8");
  const code = message.trim().split("\n").at(-1);
  await visitor.context.close();
  return code;
}

async function verifying() {
  const code = await dailyReplay();
  const visitor = await openSilentTitle();
  const events = await traced(visitor, async () => {
    await visitor.page.evaluate((code) => (location.hash = `replay=${code}`), code);
    await visitor.waitFor("challenge.beat");
  });
  report("verifying a friend's replay", events);
  await visitor.context.close();
}

console.log(`The worst frame's CPU time during long work (target: ${TARGET_MS} ms or less)`);
const measures = { music, par, verifying };
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(measures)) await measures[name]();

await scope.close();
await browser.close();
