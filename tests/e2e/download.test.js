// The first download, large files, the offline copy, and a new version of the site. These lay the site out again round the same wasm.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { gzippedSize, openFramed } from "./support/first-download.js";
import { SITE, startHost } from "./support/host.js";
import { until } from "./support/player.js";
import { runTool } from "./support/project.js";

const browser = await launch();
after(() => browser.close());

const LAUNCHER_BUDGET_BYTES = 1_300_000;

test("the launcher shows within its download budget", async (t) => {
  // These never arrive: the launcher's picture of the battlefield gets its models later.
  const isModel = (name) => name.includes(".glb");
  const { visitor, fetched } = await openFramed(t, browser, SITE, { fault: isModel });
  await visitor.waitFor("settings");
  const needed = fetched().filter((name) => !isModel(name));
  const bytes = gzippedSize(SITE, needed);
  t.diagnostic(
    `gzipped bytes: the launcher ${bytes}, in all ${gzippedSize(SITE, readdirSync(SITE))}`,
  );
  assert.ok(bytes <= LAUNCHER_BUDGET_BYTES, `${bytes}: ${needed}`);
});

test("SlayDeck fetches the rest of its art after a quick run's first turn", async (t) => {
  const { visitor, fetched } = await openFramed(t, browser, SITE);
  const hasAsked = () => fetched().some((name) => name.startsWith("deck-late."));
  for (const id of ["open.deck", "title.quick"]) await visitor.tap(id);
  await visitor.settled("end_turn");
  assert.ok(!hasAsked());
  await until("the late art", async () => (await visitor.tap("end_turn"), hasAsked()));
  visitor.assertQuiet();
});

const LARGE_FILE = Buffer.from(Array.from({ length: 2_000_000 }, (_, index) => index % 251));

/** Another version of the site, whose pack has a large file. */
function laterSite() {
  const work = mkdtempSync(join(tmpdir(), "site-"));
  mkdirSync(join(work, "pack/models"), { recursive: true });
  writeFileSync(join(work, "pack/models/large.glb"), LARGE_FILE);
  const build = readFileSync(join(SITE, "../web-build-folder.txt"), "utf8").trim();
  runTool("web_site.py", build, join(work, "web"), "--pack", join(work, "pack"));
  return join(work, "web");
}

const LATER_SITE = laterSite();

const keepsLargeFile = (visitor, name) =>
  visitor.page.evaluate(async (name) => {
    const bytes = new Uint8Array(await (await caches.match(name)).arrayBuffer());
    return bytes.length === 2_000_000 && bytes.every((byte, index) => byte === index % 251);
  }, name);

for (const ranges of [true, false]) {
  test(`a large file arrives whole from a host that ${ranges ? "serves" : "ignores"} ranges`, async (t) => {
    const host = await startHost(t, { folder: LATER_SITE, ranges, delayMs: 40 });
    const visitor = await Visitor.create(t, browser);
    await visitor.open(`${host.url}?game=deck`);
    await visitor.untilOfflineCopyOf(host.folder);
    const asked = host.requests.filter(({ name }) => name.includes("large"));
    assert.deepEqual([asked.length, asked[0].range], [ranges ? 8 : 1, "bytes=0-262143"]);
    assert.ok(host.requests.every(({ name, range }) => !name.includes(".wasm") || !range));
    assert.ok(host.mostAtOnce <= 4, `${host.mostAtOnce} at once`);
    assert.ok(await keepsLargeFile(visitor, asked[0].name));
  });
}

const FIRST_RANGE = LARGE_FILE.subarray(0, 262_144);
/** What a host answers to a range, if it answers wrongly. */
const RANGE_FAULTS = {
  "refuses every range": (response) => response.writeHead(416).end(),
  "fails after the first range": (response, range) =>
    !range.includes("=0-") && response.writeHead(500).end(),
  "sends a range as if it were the file": (response) => response.end(FIRST_RANGE),
  "sends the first range for each": (response, range) =>
    !range.endsWith("-1999999") &&
    response.writeHead(206, { "Content-Range": "bytes 0-262143/2000000" }).end(FIRST_RANGE),
};

for (const [what, answer] of Object.entries(RANGE_FAULTS)) {
  test(`a large file arrives whole from a host that ${what}`, async (t) => {
    const fault = (name, response, { headers }) => headers.range && answer(response, headers.range);
    const host = await startHost(t, { folder: LATER_SITE, fault });
    const visitor = await Visitor.create(t, browser);
    await visitor.open(`${host.url}?game=deck`);
    await visitor.untilOfflineCopyOf(host.folder);
    const asked = host.requests.filter(({ name }) => name.includes("large"));
    assert.equal(asked.filter(({ range }) => !range).length, 1);
    assert.ok(await keepsLargeFile(visitor, asked[0].name));
  });
}

test("it can be installed, and a new version replaces the offline copy and keeps the save", async (t) => {
  const host = await startHost(t);
  const visitor = await Visitor.create(t, browser);
  await visitor.open(`${host.url}?game=lift&seed=1`);
  await visitor.untilOfflineCopyOf(SITE);
  const { installabilityErrors } = await visitor.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await visitor.tap("lift.speed.4");
  await visitor.stateWhere("a rider", (state) => state.spawned > 0);
  await visitor.tap("lift.menu");
  await visitor.waitFor("pause.resume");
  const { checksum } = await visitor.state();

  host.folder = LATER_SITE;
  await until("the new version", async () =>
    (await (await visitor.open()).page.content()).includes("large.glb"),
  );
  await visitor.untilOfflineCopyOf(host.folder);
  host.stop();
  await visitor.open();
  assert.ok((await visitor.page.content()).includes("large.glb"));
  assert.equal((await visitor.state()).checksum, checksum);
});
