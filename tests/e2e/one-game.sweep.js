// Builds each game's own site, holds it to its download budget, and plays it beside the whole arcade.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { gzippedSize, openFramed } from "./support/first-download.js";
import { SITE, startHost } from "./support/host.js";
import { pause, playThrough } from "./support/playthroughs.js";
import { GAMES, ROOT, runTool } from "./support/project.js";

const USUAL_BUDGET_BYTES = 800_000;
const BUDGET_BYTES = { lift: 650_000 };

/** Asked for only once a battle can start, with stand-ins until they come. */
const isLate = (name) =>
  /^models-(heavy|environment|pickup|enemy-|boss|truck|gate|sentry)/.test(name);

const siteOf = (game) => join(ROOT, `dist/web-${game}`);

for (const game of GAMES) runTool("web", "--game", game, "--url", `https://example.org/${game}`);

const browser = await launch();
after(() => browser.close());

for (const game of GAMES) {
  test(`${game} alone plays within its download budget, to the results`, async (t) => {
    const { visitor, fetched } = await openFramed(t, browser, siteOf(game));
    await playThrough(game, visitor, async () => {
      const needed = fetched().filter((name) => !isLate(name));
      const bytes = gzippedSize(siteOf(game), needed);
      t.diagnostic(`gzipped bytes until ${game} plays: ${bytes}`);
      const budget = BUDGET_BYTES[game] ?? USUAL_BUDGET_BYTES;
      assert.ok(bytes <= budget, `${bytes}: ${needed}`);
      assert.deepEqual(fetched().slice(0, needed.length), needed, "a late file came too early");
      return visitor;
    });
    visitor.assertQuiet();
  });

  test(`${game} alone has its own name, icon, app, picture and zip, and no launcher or other game`, async (t) => {
    const host = await startHost(t, { folder: siteOf(game) });
    const visitor = await Visitor.create(t, browser, { before: drawLittle });
    await visitor.open(host.url);
    const { name, icons } = JSON.parse(readFileSync(join(siteOf(game), "manifest.webmanifest")));
    assert.equal(await visitor.page.title(), name);
    assert.notEqual(name, "Pocket Arcade");
    assert.ok(existsSync(join(ROOT, `dist/pocket-arcade-web-${game}.zip`)));
    const isCopyOf = (file, source) =>
      readFileSync(join(siteOf(game), file)).equals(readFileSync(join(ROOT, "assets", source)));
    assert.ok(isCopyOf(icons[0].src, `icon/${game}/icon-192.png`));
    assert.ok(isCopyOf("link.jpg", `web/posters/${game}-link.jpg`));
    const tag = (name) => visitor.page.getAttribute(`meta[property="og:${name}"]`, "content");
    assert.equal(await tag("title"), name);
    assert.equal(await tag("image"), `https://example.org/${game}/link.jpg`);
    const { manifest } = await visitor.devtools.send("Page.getAppManifest");
    assert.equal(manifest.id, `${host.origin}/pocket-arcade-${game}`);
    const { installabilityErrors } = await visitor.devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    const hasModels = readdirSync(siteOf(game)).some((file) => file.includes(".glb"));
    assert.equal(hasModels, game === "tank");

    await visitor.press("Escape");
    await visitor.settled(/\.settings$/);
    assert.equal(await visitor.find(/^open\./), undefined);
    await visitor.tap(/\.settings$/);
    await visitor.waitFor("settings.language.0");
    assert.equal(Boolean(await visitor.find("settings.quality.0")), game === "tank");
    await visitor.open(`${host.url}?seed=7&lang=ko`);
    assert.equal((await visitor.state()).game, game);
    const other = GAMES.find((other) => other !== game);
    await visitor.open(`${host.url}?game=${other}`);
    await visitor.waitFor("alert.0");
    visitor.assertQuiet();
  });
}

test("sites on one origin keep their own offline copies, and share the saves", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sites-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  for (const game of GAMES) cpSync(siteOf(game), join(folder, game), { recursive: true });
  const host = await startHost(t, { folder });
  const visitor = await Visitor.create(t, browser, { before: drawLittle });
  await visitor.open(host.url);
  await visitor.untilOfflineCopyOf(SITE);
  for (const game of GAMES) {
    await visitor.open(`${host.url}${game}/index.html?seed=1`);
    await visitor.untilOfflineCopyOf(siteOf(game));
    await pause(visitor);
  }

  host.stop();
  for (const game of GAMES) {
    await visitor.open(`${host.url}${game}/index.html`);
    await visitor.waitFor(/\.continue$/);
    await visitor.open(host.url);
    await visitor.waitFor(`continue.${game}`);
  }
});
