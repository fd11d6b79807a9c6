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

const skip = !process.env.ARCADE_FULL && "left to scripts/check --full";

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

async function setUp(t) {
  const host = await startHost(t);
  const visitor = await Visitor.create(t, browser, { before: drawLittle });
  return [host, await visitor.open(host.url)];
}

async function openList(visitor) {
  for (const id of [/(^|\.)settings$/, "settings.packs"]) await visitor.tap(id);
}

test("a pack is dropped or chosen, outlasts a reload, and is removed", async (t) => {
  const [, visitor] = await setUp(t);
  await drop(visitor, "별.zip", MEDIA);
  for (const text of ["1 model", "This page leaves out shoot.ogg"]) await visitor.reads(text);
  await choose(visitor, "<b>Maze.zip", STAGE);
  await visitor.reads("1 stage");
  await visitor.open();
  await openList(visitor);
  for (const name of ["별", "<b>Maze"]) await visitor.reads(name);
  for (const id of ["packs.remove.0", "packs.sure.yes"]) await visitor.tap(id);
  await visitor.reads("Removed “<b>Maze”");
  assert.equal(await visitor.find("packs.remove.1"), undefined);
  visitor.assertQuiet();
});

test("tabs share packs, a full storage refuses one, and its stage plays", { skip }, async (t) => {
  const [host, first] = await setUp(t);
  await openList(first);
  const second = await (await first.newTab()).open(host.url);
  await Promise.all([drop(first, "Maze.zip", STAGE), drop(second, "Star.zip", MEDIA)]);
  for (const tab of [first, second])
    for (const text of ["1 stage", "1 model"]) await tab.reads(text);
  await second.page.close();
  await first.frame.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drop(first, "Maze.zip", MEDIA);
  await first.reads("Storage is full");
  await first.open(`${host.url}?game=tank&seed=1`);
  const { map } = await first.stateWhere("the battle", () => true);
  const rows = readFileSync(join(ROOT, "levels/tank/07.txt"), "utf8").trim().split("\n");
  assert.deepEqual(map.slice(0, 20), rows.slice(-26, -6));
  [first, second].forEach((tab) => tab.assertQuiet());
});
