// Each game by touch in Chromium at 360x640: offline from the launcher, and inside iframes.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { SITE, startHost } from "./support/host.js";
import { until } from "./support/player.js";
import { pause, PLAYTHROUGHS, playThrough, playthroughOf } from "./support/playthroughs.js";
import { GAMES } from "./support/project.js";

const browser = await launch();
after(() => browser.close());

/** A page that could scroll, with the game in an iframe, and a list of what it hears from it. */
const hostPage = (address, attributes) => `<!doctype html>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin:0;height:3000px">
<iframe src="${address}" width="360" height="600" style="border:0" ${attributes}></iframe><input>
<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;

async function embedded(t, query, attributes = "") {
  const games = await startHost(t, { cors: true });
  const blog = await startHost(t, { pages: { "/": hostPage(games.url + query, attributes) } });
  // These are about the page round the game, so only the full check waits for whole pictures.
  const before = process.env.ARCADE_FULL ? undefined : drawLittle;
  const visitor = await Visitor.create(t, browser, { before });
  visitor.page.on("request", (request) => {
    const isOurs = [games.url, `${blog.origin}/`, "data:"].some((start) =>
      request.url().startsWith(start),
    );
    if (!isOurs) visitor.complaints.push(`asked for ${request.url()}`);
  });
  return visitor.open(blog.origin);
}

for (const game of GAMES) {
  test(`${game}: offline from the launcher to the results, with a reload on the way`, async (t) => {
    const [host, visitor] = [await startHost(t), await Visitor.create(t, browser)];
    await visitor.open(host.url);
    await visitor.untilOfflineCopyOf(SITE);
    host.stop();
    await visitor.open();
    await visitor.tap(`open.${game}`);
    await playThrough(game, visitor, async () => {
      const { checksum } = await pause(visitor);
      await visitor.open();
      assert.equal((await visitor.state()).checksum, checksum);
      if (await visitor.find("pause.resume")) await visitor.tap("pause.resume");
      return visitor;
    });
    visitor.assertQuiet();
  });

  const skip = game !== "deck" && !process.env.ARCADE_FULL && "left to scripts/check --full";

  test(`${game}: to the results in an iframe sandboxed to allow-scripts`, { skip }, async (t) => {
    const visitor = await embedded(t, `?game=${game}`, 'sandbox="allow-scripts"');
    let state;
    const tap = visitor.tap.bind(visitor);
    visitor.tap = async (id) => ((state = await visitor.state()), tap(id));
    await playThrough(game, visitor);
    const heard = await visitor.page.evaluate(() => window.heard);
    assert.deepEqual(
      heard.map(({ type }) => type),
      ["ready", "start", "gameover"],
    );
    const { score, total = score } = state;
    assert.deepEqual([heard[2].game, heard[2].score, heard[2].total], [game, score, total]);
    assert.equal(await visitor.page.evaluate(() => scrollY), 0);
    visitor.assertQuiet();
  });

  test(`${game}: plays in a plain iframe, whose page can pause it and never scrolls`, async (t) => {
    const visitor = await embedded(t, `?game=${game}`);
    await playthroughOf(game).start(visitor);
    await visitor.page.evaluate(() => frames[0].postMessage({ type: "pause" }, "*"));
    await visitor.waitFor("pause.resume");
    for (const key of ["PageDown", "End", "ArrowDown"]) await visitor.press(key);
    await visitor.page.mouse.move(180, 60);
    await visitor.page.mouse.wheel(0, 500);
    await visitor.drag({ x: 180, y: 200 }, { x: 180, y: 20 });
    assert.equal(await visitor.page.evaluate(() => scrollY), 0);
    visitor.assertQuiet();
  });
}

test("a key held while the focus leaves the iframe does not stick", async (t) => {
  const visitor = await embedded(t, "?game=tank");
  await PLAYTHROUGHS.tank.start(visitor);
  const { x } = (await visitor.state()).players[0];
  await visitor.key("a", true);
  await visitor.stateWhere("the tank to move", (state) => state.players[0].x < x);
  await visitor.page.focus("input");
  await visitor.key("a", false);
  await visitor.tap("pause.resume");
  await until("play", async () => !(await visitor.find("pause.resume")));
  const resumed = await visitor.state();
  const later = await visitor.stateWhere(
    "half a second",
    (state) => state.tick > resumed.tick + 60,
  );
  assert.ok(Math.abs(later.players[0].x - resumed.players[0].x) < 0.2 && later.players[0].x > 1.5);
});
