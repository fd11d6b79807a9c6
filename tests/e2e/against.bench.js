// Compares a frame's CPU time in Chromium with that of the site in the folder that it is given.
// `scripts/bench --against` runs it.

import { busiestScene, measureFrames, openScene, openScope, percentile } from "./support/bench.js";
import { launch } from "./support/browser.js";
import { SITE, startHost } from "./support/host.js";
import { GAMES } from "./support/project.js";

const TARGET_RATIO = 1.25;
const TURNS = 5;
const FRAMES_A_TURN = 60;

const browser = await launch();

/** For each site, the median milliseconds of each turn. Both draw the same frames of the scene. */
async function takeTurns(scene, folders) {
  const scope = openScope();
  const sides = [];
  for (const folder of folders) {
    const host = await startHost(scope, { folder });
    sides.push({ visitor: await openScene(scope, browser, host, scene), medians: [] });
  }
  for (let turn = 0; turn < TURNS; turn += 1) {
    for (const { visitor, medians } of sides) {
      const { thread } = await measureFrames(visitor, FRAMES_A_TURN);
      medians.push(percentile(thread, 0.5));
    }
  }
  await scope.close();
  return sides.map(({ medians }) => medians);
}

console.log(
  `CPU a frame in Chromium, the median of ${TURNS} turns (target: ${TARGET_RATIO} or less)`,
);
for (const game of GAMES) {
  const scene = busiestScene(game);
  const [theirs, ours] = await takeTurns(scene, [process.argv[2], SITE]);
  const ratios = ours.map((own, turn) => own / theirs[turn]);
  const median = (values) => percentile(values, 0.5).toFixed(2);
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const verdict = percentile(ratios, 0.5) <= TARGET_RATIO ? "met   " : "MISSED";
  const times = `${median(ours)} ms against ${median(theirs)} ms`;
  console.log(
    `  ${game.padEnd(6)}${scene.padEnd(16)}${median(ratios)} (${spread})  ${verdict}  ${times}`,
  );
}
await browser.close();
