// Progress in a real browser: two tabs, two frames, reloads, the released format, and carrying it elsewhere.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";
import { pause } from "./support/playthroughs.js";
import { branchAndChoose, drawTwoStages, endTurn, shareOneRun } from "./support/two-copies.js";
import { runProgram } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const QUICK_RUN = "?game=deck&seed=1&mode=quick";
const SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Mobile/15E148 Safari/604.1";
const RELEASED = join(import.meta.dirname, "../saves/1");
const skip = !process.env.ARCADE_FULL && "left to scripts/check --full";
const frame = (src) => `<iframe src="${src}" width="360" height="640" style="border:0"></iframe>`;

async function setUp(t, options) {
  return [await startHost(t), await Visitor.create(t, browser, { before: drawLittle, ...options })];
}

/** Makes this copy's storage full, and gives what frees it. */
async function fillStorage(copy) {
  await copy.frame.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  return () => copy.frame.evaluate(() => void (Storage.prototype.setItem = window.setItem));
}

test("two tabs share a run, settings and stages, and ask when both have played", async (t) => {
  const [host, first] = await setUp(t);
  await first.open(host.url + QUICK_RUN);
  const second = await shareOneRun(first, async () => (await first.newTab()).open(host.url));
  await branchAndChoose(first, second, () => fillStorage(first));
  for (const tab of [first, second]) await tab.open(`${host.url}?game=tank`);
  await drawTwoStages([first, second]);
  [first, second].forEach((tab) => tab.assertQuiet());
});

test("two frames share a run, and each comes back to its own place", { skip }, async (t) => {
  const [host, first] = await setUp(t, { viewport: { width: 760, height: 660 }, isMobile: false });
  host.pages["/blog"] = frame(host.url + QUICK_RUN) + frame(host.url);
  await first.open(`${host.origin}/blog`);
  const second = await shareOneRun(first, () => first.inFrame(1));
  await branchAndChoose(first, second, () => fillStorage(first));
  for (const id of ["pause", "pause.leave"]) await first.tap(id);
  await first.waitFor("title.continue");
  const state = await second.state();
  await first.open();
  await first.waitFor("title.continue");
  assert.deepEqual(await (await first.inFrame(1)).state(), state);
});

test("a link is acted on once, and storage is asked to last", async (t) => {
  const [host, visitor] = await setUp(t);
  await visitor.context.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToLast = true);
  });
  await visitor.open(`${host.url}?game=deck&daily`);
  assert.ok(await visitor.frame.evaluate(() => window.wasAskedToLast));
  for (const id of ["pause", "pause.leave"]) await visitor.tap(id);
  await visitor.waitFor("title.quick");
  await visitor.open();
  await visitor.tap("title.quick");
  const checksum = await endTurn(visitor);
  await visitor.open();
  assert.equal((await visitor.state()).checksum, checksum);
});

test("a site link opens a friend's site in a fresh profile, and is acted on once", async (t) => {
  const [host, visitor] = await setUp(t);
  const code = `L1-${deflateSync("name = Mina Tower\nfloors = 7\n").toString("base64url")}`;
  await visitor.open(`${host.url}?game=lift#site=${code}`);
  await visitor.reads("Mina Tower");
  await visitor.tap("lift.editor.play");
  await visitor.stateWhere("the site", ({ site, floors }) => site === "Mina Tower" && floors === 7);
  const { checksum } = await pause(visitor);
  await visitor.open();
  assert.equal((await visitor.state()).checksum, checksum);
  await visitor.tap("pause.leave");
  await visitor.waitFor("lift.continue");
  await visitor.open();
  await visitor.tap("lift.own");
  assert.equal((await visitor.waitFor("lift.own.0")).label, "Mina Tower");
  assert.equal(await visitor.find("lift.own.1"), undefined);
  visitor.assertQuiet();
});

test("format 1 opens from localStorage, and its export is carried to a desktop and back", async (t) => {
  const [host, visitor] = await setUp(t);
  const names = readdirSync(RELEASED).filter((name) => name.endsWith(".save"));
  const saves = names.map((name) => [name, readFileSync(join(RELEASED, name), "utf8")]);
  await visitor.open(host.url);
  await visitor.page.evaluate((saves) => {
    for (const [name, text] of saves) localStorage.setItem(`pocket-arcade/${name}`, text);
  }, saves);
  await visitor.open();
  await visitor.reads("이어 하기");
  for (const id of ["settings", "settings.tab.4"]) await visitor.tap(id);
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download", { timeout: 0 }),
    visitor.tap("saves.export"),
  ]);
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  const saved = (...words) => runProgram("saves", ...words, "--data-dir", folder);
  saved("import", await download.path());
  const { lift, tank, deck } = JSON.parse(saved("list"));
  assert.deepEqual(
    [lift, tank, deck].map(({ runs, records }) => [runs[0].score, records.length]),
    [
      [6, 1],
      [0, 1],
      [10, 1],
    ],
  );
  assert.match(tank.profile.stages.list[0].text, /My Stage/);

  saved("export", join(folder, "all.txt"));
  const other = await (await Visitor.create(t, browser, { before: drawLittle })).open(host.url);
  for (const id of ["settings", "settings.tab.4"]) await other.tap(id);
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser", { timeout: 0 }),
    other.tap("saves.import"),
  ]);
  await chooser.setFiles(join(folder, "all.txt"));
  await other.reads("New stages: 1");
  for (const id of ["import.0", "settings.close", "continue.deck"]) await other.tap(id);
  await other.stateWhere("the run", ({ score }) => score === 10);
});

/** Storage that works in a frame, for as long as the frame does. */
function forgetLikeSafari() {
  const value = Object.create({
    getItem: (key) => value[key] ?? null,
    setItem: (key, text) => (value[key] = text),
    removeItem: (key) => delete value[key],
  });
  if (window !== parent) Object.defineProperty(window, "localStorage", { value });
}

// A private Chromium refuses such a frame any storage.
for (const [notice, options] of Object.entries({
  "Not kept": { userAgent: SAFARI, before: `(${drawLittle})(); (${forgetLikeSafari})()` },
  "Not saved": {},
})) {
  test(
    `another site's frame says "${notice}", and carries its run to a tab`,
    { skip },
    async (t) => {
      const [host, visitor] = await setUp(t, options);
      host.pages["/blog"] =
        `<meta name="viewport" content="width=360"><body style="margin:0">${frame(host.url + QUICK_RUN)}`;
      await visitor.open(`${host.origin.replace("127.0.0.1", "localhost")}/blog`);
      await visitor.reads(notice);
      const checksum = await endTurn(visitor);
      for (const id of ["pause", "fleeting.0"]) await visitor.tap(id);
      const tab = await visitor.newTab(await until("a new tab", () => visitor.context.pages()[1]));
      await tab.ready();
      for (const id of ["import.0", "title.continue"]) await tab.tap(id);
      await tab.stateWhere("the run", (state) => state.checksum === checksum);
      assert.ok((await tab.widgets()).every(({ label }) => label !== notice));
    },
  );
}
