// The browser's Back, Forward and reload, at top level and in a host's page.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";

const browser = await launch();
after(() => browser.close());

const HEAD = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
const PAGES = {
  "/": `${HEAD}<p>Another site`,
  "/blog": `${HEAD}<body style="margin:0"><iframe src="/some/games/" width="356" height="630"></iframe>`,
};

function countNewEntries() {
  const { pushState } = History.prototype;
  window.newEntries = 0;
  History.prototype.pushState = function (...entry) {
    window.newEntries += 1;
    pushState.apply(this, entry);
  };
}

/** Comes to the arcade from another page. */
async function arrive(t, path) {
  const host = await startHost(t, { pages: PAGES });
  const before = `(${drawLittle})(); (${countNewEntries})()`;
  const visitor = await Visitor.create(t, browser, { before });
  const { page } = visitor;
  await page.goto(host.origin);
  await visitor.open(new URL(path, host.url).href);
  const atDepth = (depth) =>
    until(`depth ${depth}`, () => page.evaluate((depth) => history.state?.depth === depth, depth));
  const goBack = () => page.evaluate(() => void setTimeout(() => history.back()));
  return Object.assign(visitor, {
    atDepth,
    async backTo(shown, depth = 1) {
      await atDepth(depth);
      await goBack();
      await visitor.waitFor(shown);
    },
    async backOut() {
      await atDepth(0);
      await goBack();
      await page.waitForURL(`${host.origin}/`);
    },
  });
}

test("Back pauses a run, closes one screen at a time, and leaves only from the launcher", async (t) => {
  const visitor = await arrive(t, "");
  await visitor.tap("open.lift");
  await visitor.tap("lift.play");
  await visitor.waitFor("lift.speed.4");
  await visitor.backTo("pause.resume");
  await visitor.tap("pause.settings");
  await visitor.waitFor("settings.tab.1");
  await visitor.backTo("pause.resume");
  await visitor.tap("pause.leave");
  await visitor.waitFor("lift.continue");
  await visitor.backTo("open.lift");
  // Chrome's Back skips a page that has made an entry since the last Back, with no gesture between.
  assert.equal(await visitor.page.evaluate(() => window.newEntries), 1);
  await visitor.backOut();
  visitor.assertQuiet();
});

test("screens closed by a tap, reloads and Forward leave no step that does nothing", async (t) => {
  const visitor = await arrive(t, "?game=deck&seed=3&mode=quick");
  await visitor.tap("hand.0");
  await visitor.atDepth(1);
  await visitor.open();
  await visitor.backTo("pause.resume");
  await visitor.tap("pause.leave");
  await visitor.tap("title.back");
  await visitor.waitFor("open.deck");
  await visitor.atDepth(0);
  await visitor.page.evaluate(async () => {
    const step = () => new Promise((done) => addEventListener("popstate", done, { once: true }));
    history.forward();
    await step();
    await step();
  });
  await visitor.backOut();
});

test("a link opened in the running page is acted on once, and not again by Back", async (t) => {
  const visitor = await arrive(t, "#replay=R1-first");
  await visitor.tap("alert.0");
  await visitor.tap("open.deck");
  await visitor.atDepth(1);
  await visitor.page.evaluate(() => (location.hash = "replay=R1-second"));
  await visitor.waitFor("alert.0");
  await visitor.backTo("title.settings", 2);
  await visitor.backTo("open.deck");
  await visitor.backOut();
});

test("an embedded game leaves its host's history alone", async (t) => {
  const visitor = await arrive(t, "/blog");
  const length = () => visitor.page.evaluate(() => history.length);
  const before = await length();
  await visitor.tap("open.deck");
  await visitor.tap("title.settings");
  await visitor.settled("settings.tab.1");
  assert.equal(await length(), before);
  assert.equal(await visitor.frame.evaluate(() => history.state), null);
});
