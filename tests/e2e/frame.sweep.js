// What a frame of battle costs Chromium at the highest quality: calls, triangles and uploads.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { fastCard } from "./support/fast-card.js";
import { startHost } from "./support/host.js";

const WARM_UP_FRAMES = 120;
const FRAMES = 90;

function countCalls() {
  const gl = document.querySelector("canvas").getContext("webgl");
  window.costs = {};
  const watch = (name, note) => {
    const call = gl[name].bind(gl);
    gl[name] = (...values) => {
      note((window.costs[window.drawn] ??= { calls: 0, triangles: 0, uploads: 0 }), values);
      return call(...values);
    };
  };
  watch("drawElementsInstanced", (cost, [, indices, , , copies]) => {
    cost.calls += 1;
    cost.triangles += (indices / 3) * copies;
  });
  watch("bufferData", (cost, [, , usage]) => (cost.uploads += usage === gl.STATIC_DRAW));
  watch("generateMipmap", (cost) => (cost.uploads += 1));
}

const browser = await launch();
after(() => browser.close());

for (const scene of ["tank-snow", "tank-supplies"]) {
  test(scene, async (t) => {
    const host = await startHost(t);
    const visitor = await Visitor.create(t, browser, { before: fastCard });
    const { page } = await visitor.open(`${host.url}?scene=${scene}`);
    const drawn = () => page.evaluate(() => window.drawn);
    const play = async (frames) => {
      const options = { polling: 500, timeout: 600_000 };
      await page.waitForFunction((last) => window.drawn >= last, (await drawn()) + frames, options);
    };
    await play(WARM_UP_FRAMES);
    await page.evaluate(countCalls);
    await play(FRAMES);
    const costs = Object.values(await page.evaluate(() => window.costs));
    const most = (name) => Math.max(...costs.map((cost) => cost[name]));
    t.diagnostic(`at most ${most("calls")} draw calls and ${most("triangles")} triangles`);
    assert.ok(most("calls") > 20 && most("calls") <= 60 && most("triangles") <= 250_000);
    // Only a frame in which a wall broke may send a mesh or a texture.
    assert.ok(costs.filter((cost) => cost.uploads).length < costs.length / 4);
    visitor.assertQuiet();
  });
}
