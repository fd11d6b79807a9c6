// What the browser's benchmarks share: a frame's cost by Chromium's trace, and a little arithmetic.

import { Visitor } from "./browser.js";
import { fastCard } from "./fast-card.js";
import { until } from "./player.js";

export const WARM_UP_FRAMES = 240;
const BUSIEST_SCENES = { lift: "lift-busy", tank: "tank-snow", deck: "deck-full-hand" };

/** Every game has a scene of a paused run. */
export const busiestScene = (game) => BUSIEST_SCENES[game] ?? `${game}-pause`;

/** Stands in for a test's context. `close` runs what was given to `after`. */
export function openScope() {
  const cleanUps = [];
  return {
    after: (cleanUp) => cleanUps.unshift(cleanUp),
    async close() {
      for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    },
  };
}

export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];

export const named = (events, name) =>
  events.filter((event) => event.name === name).toSorted((one, other) => one.ts - other.ts);

/** The events of the visitor's page while `act` runs. */
export async function traced({ context, page }, act) {
  await context.browser().startTracing(page, { categories: ["devtools.timeline"] });
  await act();
  return JSON.parse(await context.browser().stopTracing()).traceEvents;
}

/** In the page: draws frames, marks each one's ends in the trace, and gives the most draw calls in one. */
async function drawFrames(count) {
  const gl = document.querySelector("canvas").getContext("webgl");
  const drawElements = gl.drawElementsInstanced;
  const calls = [];
  gl.drawElementsInstanced = (...values) => ((calls[0] += 1), drawElements(...values));
  for (let frame = 0; frame < count; frame += 1) {
    calls.unshift(0);
    window.drawn += 1;
    console.timeStamp("drawing");
    window.animation();
    console.timeStamp("drawn");
    // Software GL finishes now, and does not compete with the next frame for a core.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((later) => setTimeout(later));
  }
  gl.drawElementsInstanced = drawElements;
  return Math.max(...calls);
}

/** A warmed-up scene that draws only when it is measured, so that several can take turns. */
export async function openScene(scope, browser, host, scene) {
  const visitor = await Visitor.create(scope, browser, { before: fastCard });
  const { page } = await visitor.open(`${host.url}?scene=${scene}`);
  await until("its files", () => page.isHidden("#progress"));
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await page.evaluate(drawFrames, WARM_UP_FRAMES);
  return visitor;
}

/** Each frame's milliseconds of the page's thread and of the clock, and the most draw calls in one. */
export async function measureFrames(visitor, count) {
  let calls;
  const draw = async () => (calls = await visitor.page.evaluate(drawFrames, count));
  const marks = named(await traced(visitor, draw), "TimeStamp");
  const spans = (field) =>
    marks.flatMap((mark, at) =>
      mark.args.data.message === "drawn" ? [(mark[field] - marks[at - 1][field]) / 1_000] : [],
    );
  return { thread: spans("tts"), clock: spans("ts"), calls };
}
