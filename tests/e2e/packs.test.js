// Packs in a real browser: dropped and chosen, shared by two tabs, kept over a reload, refused and removed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { ROOT } from "./support/project.js";

const browser = await launch();
after(() => browser.close());

/** Takes each file's place in the pack, and the file of ours that goes there. */
function zipOf(files) {
  const cwd = mkdtempSync(join(tmpdir(), "arcade-"));
  for (const [to, from] of Object.entries(files)) cpSync(join(ROOT, from), join(cwd, "pack", to));
  execFileSync("python3", ["-m", "zipfile", "-c", "pack.zip", "pack"], { cwd });
  const bytes = readFileSync(join(cwd, "pack.zip"));
  rmSync(cwd, { recursive: true });
  return bytes;
}

const STAGE = zipOf({ "levels/01.txt": "levels/tank/07.txt" });
const MEDIA = zipOf({
  "models/eagle.glb": "assets/models/pickup-star.glb",
  "sounds/shoot.ogg": "tests/data/tone-1000hz.ogg",
});

function drop(visitor, name, bytes) {
  const dropIt = ([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  };
  return visitor.frame.evaluate(dropIt, [name, [...bytes]]);
}

async function choose(visitor, name, buffer) {
  const [chooser] = await Promise.all([
    visitor.page.waitForEvent("filechooser", { timeout: 0 }),
    visitor.tap("packs.add"),
  ]);
  await chooser.setFiles({ name, mimeType: "application/zip", buffer });
}

test("packs are dropped and chosen, outlast a reload, reach other tabs, and are removed", async (t) => {
  const host = await startHost(t);
  const first = await Visitor.create(t, browser, { before: drawLittle });
  await first.open(host.url);
  const second = await (await first.newTab()).open(host.url);
  await drop(second, "별.zip", MEDIA);
  for (const text of ["1 model", "This page leaves out shoot.ogg"]) await second.reads(text);

  await first.page.bringToFront();
  for (const id of [/(^|\.)settings$/, "settings.packs"]) await first.tap(id);
  await first.reads("별");
  await choose(first, "<b>Maze.zip", STAGE);
  await first.reads("1 stage");
  await second.reads("<b>Maze");
  await second.page.close();

  await first.open(`${host.url}?game=tank&seed=1`);
  const { map } = await first.stateWhere("the battle", () => true);
  const rows = readFileSync(join(ROOT, "levels/tank/07.txt"), "utf8").trim().split("\n");
  assert.deepEqual(map.slice(0, 20), rows.slice(-26, -6));

  await first.frame.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drop(first, "third.zip", STAGE);
  await first.reads("Storage is full");
  for (const id of ["alert.0", "pause.settings", "settings.packs"]) await first.tap(id);
  for (const id of ["packs.remove.0", "packs.sure.yes"]) await first.tap(id);
  await first.reads("Removed “<b>Maze”");
  await first.open();
  await first.tap("pause.settings");
  await first.reads("Packs (1)");
  [first, second].forEach((tab) => tab.assertQuiet());
});
