// Compares the frames of battle that software GL draws for its CPU time, at 360x640 and each quality,
// with those of the site in the folder that it is given. `scripts/bench --against` runs it.

import { openScope, percentile } from "./support/bench.js";
import { launch, Visitor } from "./support/browser.js";
import { SITE, startHost } from "./support/host.js";
import { centre, until } from "./support/player.js";

const TARGET_RATIO = 2;
const SCENES = process.env.SCENES?.split(" ") ?? ["tank-grass", "tank-snow", "tank-industrial"];
/** In the order of the setting's choices, after Auto. */
const QUALITIES = ["Low", "Medium", "High"];
const TURNS = Number(process.env.TURNS ?? 5);
const FRAMES_A_TURN = 8;

/** In the page: its clock moves only when told to, and while it hurries nothing is drawn on the screen. */
function holdTime() {
  const start = Date.now();
  Object.assign(window, { seconds: 0, hurries: true });
  Date.now = () => start + window.seconds * 1000;
  const getExtension = WebGLRenderingContext.prototype.getExtension;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") {
      const draw = Object.getPrototypeOf(extension).drawElementsInstancedANGLE.bind(extension);
      extension.drawElementsInstancedANGLE = (...values) => {
        if (!window.hurries || this.getParameter(this.FRAMEBUFFER_BINDING)) draw(...values);
      };
    }
    return extension;
  };
}

/** In the page: each frame is finished before the next. */
async function drawFrames({ count, seconds, hurries }) {
  const gl = document.querySelector("canvas").getContext("webgl");
  Object.assign(window, { hurries, requestAnimationFrame: () => 0 });
  for (let frame = 0; frame < count; frame += 1) {
    window.seconds += seconds;
    window.animation();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((later) => setTimeout(later));
  }
}

const hurry = ({ page }, count) =>
  page.evaluate(drawFrames, { count, seconds: 0.1, hurries: true });
const play = ({ page }, count) =>
  page.evaluate(drawFrames, { count, seconds: 1 / 60, hurries: false });

async function chooseQuality(visitor, quality) {
  const choice = `settings.quality.${QUALITIES.indexOf(quality) + 1}`;
  for (const id of ["tank.pause", "pause.settings", choice, "settings.close", "pause.resume"]) {
    // A sheet has stopped sliding by then, and a second tap is no longer taken for a slip.
    const widget = await until(id, () => hurry(visitor, 7).then(() => visitor.find(id)));
    await visitor.tapAt(centre(widget));
  }
  await hurry(visitor, 12);
  if (!(await visitor.find("tank.pause"))) throw new Error("the battle has not gone on");
  // Each shader is compiled when it first draws.
  await play(visitor, 3);
}

const browser = await launch();
const devtools = await browser.newBrowserCDPSession();

/** Of every thread of every process, of which software GL's are nearly all. */
async function cpuMilliseconds() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** For each site, the milliseconds a frame of each turn. */
async function takeTurns(scene, quality, folders) {
  const scope = openScope();
  const sides = [];
  for (const folder of folders) {
    const host = await startHost(scope, { folder });
    const visitor = await Visitor.create(scope, browser, { before: holdTime });
    const { page } = await visitor.open(`${host.url}?scene=${scene}`);
    await until("its files", () => page.isHidden("#progress"));
    await chooseQuality(visitor, quality);
    sides.push({ visitor, costs: [] });
  }
  for (let turn = 0; turn < TURNS; turn += 1) {
    for (const { visitor, costs } of sides) {
      const before = await cpuMilliseconds();
      await play(visitor, FRAMES_A_TURN);
      costs.push(((await cpuMilliseconds()) - before) / FRAMES_A_TURN);
    }
  }
  await scope.close();
  return sides.map(({ costs }) => costs);
}

console.log(
  `Frames for the CPU time under software GL, the median of ${TURNS} turns (target: ${TARGET_RATIO} or more)`,
);
for (const scene of SCENES) {
  for (const quality of QUALITIES.toReversed()) {
    const [theirs, ours] = await takeTurns(scene, quality, [process.argv[2], SITE]);
    const ratios = ours.map((own, turn) => theirs[turn] / own);
    const ratio = percentile(ratios, 0.5);
    const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    const verdict = ratio >= TARGET_RATIO ? "met   " : "MISSED";
    const [own, other] = [ours, theirs].map((costs) => percentile(costs, 0.5).toFixed(0));
    console.log(
      `  ${scene.padEnd(17)}${quality.padEnd(8)}${ratio.toFixed(2)} (${spread})  ${verdict}  ${own} ms against ${other} ms`,
    );
  }
}
await browser.close();
