// Prints what a frame and a long visit cost Chromium. `scripts/bench` runs it.

import { launch, Visitor } from "./support/browser.js";
import { startHost } from "./support/host.js";

const BUSIEST_SCENES = ["lift-busy", "tank-snow", "deck-fight"];
const WARM_UP_FRAMES = 60;
const FRAMES = 200;

/** Times each frame's script. The page's clock gives each a sixtieth of a second, so the quality stays high. */
function timeFrames() {
  const [start, request] = [Date.now(), window.requestAnimationFrame];
  const costs = (window.costs = []);
  let calls = 0;
  Date.now = () => start + (costs.length * 1000) / 60;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const gl = document.querySelector("canvas").getContext("webgl");
      const drawElements = gl.drawElementsInstanced;
      gl.drawElementsInstanced = (...values) => ((calls += 1), drawElements(...values));
      const before = performance.now();
      draw(time);
      costs.push({ milliseconds: performance.now() - before, calls });
      [gl.drawElementsInstanced, calls] = [drawElements, 0];
      // Software GL finishes now, and does not compete with the next frame for a core.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    });
}

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
const [browser, host] = [await launch(), await startHost(scope)];

for (const scene of BUSIEST_SCENES) {
  const visitor = await Visitor.create(scope, browser, { before: timeFrames });
  await visitor.open(`${host.url}?scene=${scene}`);
  const isDone = (wanted) => (dispatchEvent(new Event("resize")), window.costs.length >= wanted);
  await visitor.page.waitForFunction(isDone, WARM_UP_FRAMES + FRAMES, { polling: 30, timeout: 0 });
  const costs = (await visitor.page.evaluate(() => window.costs)).slice(WARM_UP_FRAMES);
  const times = costs.map((cost) => cost.milliseconds).sort((one, other) => one - other);
  const [median, worst] = [0.5, 0.99].map((share) =>
    times[Math.floor(times.length * share)].toFixed(1),
  );
  const calls = Math.max(...costs.map((cost) => cost.calls));
  console.log(
    `${scene}: median ${median} ms, 99th percentile ${worst} ms, at most ${calls} draw calls`,
  );
  await visitor.page.close();
}

const visitor = await Visitor.create(scope, browser, { locale: "ko-KR" });
await visitor.open(host.url);
const megabytes = [];
for (let visit = 0; visit < 33; visit += 1) {
  const game = ["lift", "tank", "deck"][visit % 3];
  await visitor.tap(visit < 3 ? `open.${game}` : `continue.${game}`);
  if (visit < 3) await visitor.tap(game === "deck" ? "title.quick" : `${game}.play`);
  await visitor.tap(/(^|\.)(pause|menu)$/);
  await visitor.tap("pause.leave");
  await visitor.waitFor(game === "deck" ? /^title\./ : `${game}.continue`);
  await visitor.press("Escape");
  megabytes.push((await visitor.page.evaluate("wasm_memory.buffer.byteLength")) / 1e6);
}
console.log(
  `wasm memory in Korean: ${megabytes[2].toFixed(1)} MB after all three games, ${megabytes.at(-1).toFixed(1)} MB after 30 more switches`,
);

for (const cleanUp of cleanUps) await cleanUp();
await browser.close();
