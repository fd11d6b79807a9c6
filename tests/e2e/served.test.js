// The site under `pocket-arcade serve`: in Sky Lobby, and in a full run in every game.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { giveName, LOSE, share } from "./support/dailies.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";
import { sampleRun, startServer } from "./support/server.js";

const browser = await launch();
after(() => browser.close());

const DAY_MS = 86_400_000;
const MORNING = Date.now() - (Date.now() % DAY_MS) + DAY_MS / 4;
const [TODAY, YESTERDAY] = [0, DAY_MS].map((ago) => new Date(MORNING - ago).toJSON().slice(0, 10));
/** Both days then take runs, even if midnight comes during the test. */
const LONG_GRACE = 2_880;

/** The page's clock runs fast from this morning. */
function hurry(morning, start) {
  const now = Date.now;
  Date.now = () => morning + 3 * (now() - start);
  // The message then goes to the clipboard.
  delete Navigator.prototype.share;
}

/** `asked` lists what it has asked of the boards. */
async function phone(t, url) {
  const before = `(${drawLittle})(); (${hurry})(${MORNING}, ${Date.now()})`;
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await Visitor.create(t, browser, { before, permissions });
  player.asked = [];
  player.page.on("request", (it) => it.url().includes("api/") && player.asked.push(it.method()));
  return player.open(url);
}

const paste = (player, text) =>
  player.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

const placeOnResults = (player) =>
  until("a place", async () => /^#\d+/.exec((await player.find("results.post"))?.label)?.[0]);

const tapAll = async (player, ...ids) => {
  for (const id of ids) await player.tap(id);
};

for (const game of process.env.ARCADE_FULL ? Object.keys(LOSE) : ["lift"]) {
  test(`${game}: two friends post their dailies, and both see both scores there and at home`, async (t) => {
    const server = await startServer(t, LONG_GRACE);
    const mina = await phone(t, `${server.url}?game=${game}&daily`);
    await LOSE[game](mina, false);
    const message = await share(mina, "미나");
    await mina.tap("results.post");
    await mina.settled("post.send");
    assert.deepEqual(mina.asked, []);
    await mina.tap("post.send");
    assert.equal(await placeOnResults(mina), "#1");

    const jun = await phone(t, server.url);
    await paste(jun, `Look!\n${message}`);
    await jun.tap("challenge.beat");
    await LOSE[game](jun, true);
    const reply = await share(jun, "<b>Jun</b>");
    const [, juns, minas] = /Me (\d+), 미나 (\d+)/.exec(reply) ?? assert.fail(reply);
    await tapAll(jun, "results.post", "post.send");
    await placeOnResults(jun);
    await jun.tap("results.board");
    for (const row of [`미나 (Friend): ${minas}`, `You (Try 1): ${juns}`]) await jun.reads(row);

    await paste(mina, reply);
    await mina.tap("challenge.board");
    for (const row of [`Jun</b> (Friend): ${juns}`, `You (Try 1): ${minas}`]) await mina.reads(row);

    for (const player of [mina, jun]) {
      await player.tap("board.tab.1");
      for (const text of [`미나: ${minas}`, `<b>Jun</b>: ${juns}`, " of 2"])
        await player.reads(text);
      player.assertQuiet();
    }
    const { entries } = await (await fetch(`${server.url}api/boards/${game}/${TODAY}`)).json();
    const best = [minas, juns].map(Number).sort((one, other) => other - one);
    assert.deepEqual(
      Array.from(entries, ({ score }) => score),
      best,
    );
  });
}

test("a pasted run outlasts an outage and a reload, and is watched once its day has closed", async (t) => {
  const server = await startServer(t, LONG_GRACE);
  const player = await phone(t, `${server.url}?game=lift`);
  const keptNames = async () => {
    await navigator.serviceWorker.ready;
    return (await (await caches.open("pocket-arcade /")).keys()).map(({ url }) => url).join(" ");
  };
  const kept = () => player.page.evaluate(keptNames);
  await until("the offline copy", async () => (await kept()).includes("finished-"));
  const toYesterdaysBoard = () => tapAll(player, "lift.daily", "board.earlier", "board.tab.1");

  await server.kill();
  await player.open();
  await toYesterdaysBoard();
  await player.reads("cannot be reached");
  await player.tap("everyone.paste");
  await player.settled("code.0");
  await paste(player, `From my desktop:\n${sampleRun("lift", YESTERDAY)}`);
  await player.tap("post.name");
  await giveName(player, "Zoë");
  await player.tap("post.send");
  await player.reads("Will retry");

  await player.open();
  await server.start();
  await toYesterdaysBoard();
  for (const text of ["#1 of 1", "Zoë: "]) await player.reads(text);
  assert.equal(await player.find("everyone.watch.0"), undefined);

  await server.kill();
  await server.start(0);
  await tapAll(player, "board.tab.0", "board.tab.1", "everyone.watch.0");
  await player.waitFor("replay.track");
  assert.ok(!(await kept()).includes("api/"));
});

test("the same site on a static host has no tab for everyone, and asks for no board", async (t) => {
  const host = await startHost(t);
  const player = await phone(t, `${host.url}?game=lift`);
  await player.tap("lift.daily");
  await player.settled("board.play");
  assert.deepEqual([await player.find("board.tab.1"), player.asked], [undefined, []]);
});
