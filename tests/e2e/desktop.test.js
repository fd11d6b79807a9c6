// Each game in the real window, by mouse and keys.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { until } from "./support/player.js";
import { pause, PLAYTHROUGHS, playThrough } from "./support/playthroughs.js";
import { Desktop, runProgram, runScript } from "./support/window.js";

for (const game of Object.keys(PLAYTHROUGHS)) {
  test(`${game}: from the launcher to the results, killed and continued on the way`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "arcade-"));
    const open = () => Desktop.open(t, "--size", "640x400", "--data-dir", folder);
    const first = await open();
    await first.tap(`open.${game}`);
    const last = await playThrough(game, first, async () => {
      const { checksum } = await pause(first);
      const load = `load ${join(folder, `${game}-run.save`)}\nstate`;
      await until("the save", () => runScript(game, load).includes(checksum));
      await first.kill();
      const second = await open();
      await second.tap(`continue.${game}`);
      await second.stateWhere("the run", (state) => state.status === "playing");
      return second;
    });
    await until("a record", () => readdirSync(folder).includes(`${game}-records.save`));
    assert.equal(first.errors + last.errors, "");
  });
}

test("`shot` draws a screen of the size asked for", () => {
  const file = join(mkdtempSync(join(tmpdir(), "shot-")), "launcher.png");
  runProgram("shot", "launcher", "-o", file, "--size", "360x640", "--lang", "ko");
  const png = readFileSync(file);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [360, 640]);
  assert.ok(png.length > 20_000, "a blank picture is much smaller");
});
