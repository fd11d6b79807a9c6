// Each game in the real window, by mouse and keys.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { until } from "./support/player.js";
import { pause, playThrough } from "./support/playthroughs.js";
import { GAMES } from "./support/project.js";
import { branchAndChoose, drawTwoStages, endTurn, shareOneRun } from "./support/two-copies.js";
import { Desktop, runProgram, runScript } from "./support/window.js";

const stored = (folder) => JSON.parse(runProgram("saves", "list", "--data-dir", folder));

for (const game of GAMES) {
  test(`${game}: from the launcher to the results, killed and continued on the way`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "arcade-"));
    const open = () => Desktop.open(t, "--size", "640x400", "--data-dir", folder);
    const first = await open();
    await first.tap(`open.${game}`);
    const last = await playThrough(game, first, async () => {
      const { checksum } = await pause(first);
      const holdsIt = ({ file }) =>
        runScript(game, `load ${join(folder, file)}\nstate`).includes(checksum);
      await until("the save", () => stored(folder)[game].runs.some(holdsIt));
      await first.kill();
      const second = await open();
      await second.tap(`continue.${game}`);
      await second.stateWhere("the run", (state) => state.status === "playing");
      return second;
    });
    await until("a record", () => stored(folder)[game].records.length);
    assert.equal(first.errors + last.errors, "");
  });
}

test("two windows share a run, settings and stages, and ask when both have played", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  const open = (x, ...flags) => Desktop.beside(t, x, ...flags, "--data-dir", folder);
  const first = await open(0, "deck", "--mode", "quick", "--seed", "1");
  const second = await shareOneRun(first, () => open(400));
  await endTurn(first);
  await branchAndChoose(first, second, () => {
    const sibling = join(folder, `${stored(folder).deck.runs[0].file}.new`);
    symlinkSync("/dev/full", sibling);
    // The other window takes the link away with the file that it has played on from.
    return () => rmSync(sibling, { force: true });
  });
  await Promise.all([first.kill(), second.kill()]);
  assert.equal(stored(folder).deck.runs.length, 1);
  if (process.env.ARCADE_FULL)
    await drawTwoStages([await open(0, "tank"), await open(400, "tank")]);
});

test("`shot` draws a screen of the size asked for", () => {
  const file = join(mkdtempSync(join(tmpdir(), "shot-")), "launcher.png");
  runProgram("shot", "launcher", "-o", file, "--size", "360x640", "--lang", "ko");
  const png = readFileSync(file);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [360, 640]);
  assert.ok(png.length > 20_000, "a blank picture is much smaller");
});
