// A game in someone's page: the snippet's builder, the poster, the wheel, and what a chat shows for a link.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { atBuilder, DESKTOP, openBlog, posterIn, snippetFor } from "./support/blog.js";
import { launch } from "./support/browser.js";
import { SITE } from "./support/host.js";
import { until } from "./support/player.js";
import { runTool } from "./support/project.js";

const browser = await launch();
after(() => browser.close());

const PUZZLE = { mode: "One puzzle", "flag-puzzle": "The Shuttle" };
const STAGE = { mode: "One stage", "flag-stage": "Stage 7 · Switchback" };
const FAR_BELOW = '<div style="height:20000px"></div>';

test("on a phone, posters fit the column and fetch nothing more, and a tap opens that puzzle", async (t) => {
  const { games, visitor, page } = await atBuilder(t, browser);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const puzzle = await snippetFor(page, "lift", { ...PUZZLE, language: "한국어" });
  const far = await snippetFor(page, "deck");
  await page.goto("about:blank");
  games.requests.length = 0;
  await openBlog(t, page, puzzle + FAR_BELOW + far);
  const poster = await posterIn(page, 0);
  assert.match(await poster.innerText("body"), /스카이 로비\s+셔틀\s/);
  const { width, height } = await page.locator("iframe").first().boundingBox();
  assert.ok(width === 328 && height > 500 && height < 600, `${width}x${height}`);
  assert.deepEqual(
    games.requests.map(({ name }) => name),
    ["poster.html", "poster-lift-upright.webp"],
  );

  const steps = await page.evaluate(() => history.length);
  await page.touchscreen.tap(180, 200);
  const player = await visitor.inFrame(0);
  assert.equal((await player.state()).puzzle.id, "shuttle");
  assert.equal(await player.frame.getAttribute("html", "lang"), "ko");
  assert.equal(await page.evaluate(() => history.length), steps);
  visitor.assertQuiet();
});

test("on a desktop, the keyboard starts one of several and plays that stage", async (t) => {
  const { visitor, page } = await atBuilder(t, browser, {
    ...DESKTOP,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const upright = await snippetFor(page, "deck", { shape: "Upright" });
  await snippetFor(page, "tank", { ...STAGE, shape: "Automatic" });
  await page.click("#copy");
  await page.waitForSelector("#copy:text('Copied')");
  const stage = await page.evaluate(() => navigator.clipboard.readText());
  await openBlog(t, page, stage + upright);
  const [, other] = [await posterIn(page, 0), await posterIn(page, 1)];
  const boxes = await page.$$eval("iframe", (all) => all.map((it) => it.getBoundingClientRect()));
  assert.deepEqual(
    boxes.map(({ width, height }) => [width, width > height]),
    [
      [720, true],
      [400, false],
    ],
  );

  await visitor.press("Tab");
  await visitor.press("Enter");
  const player = await visitor.inFrame(0);
  assert.equal((await player.state()).stage, 7);
  await player.press("p");
  await player.waitFor("pause.resume");
  assert.ok(await other.isVisible("#poster"));
  visitor.assertQuiet();
});

test("the wheel scrolls the host's page, except between a click on the game and one outside", async (t) => {
  const { games, visitor, page } = await atBuilder(t, browser, DESKTOP);
  const frame = `<iframe src="${games.url}?game=lift" width="360" height="700"></iframe>`;
  await openBlog(t, page, frame);
  const player = await visitor.inFrame(0);
  await player.frame.evaluate(() =>
    addEventListener("wheel", (event) => (window.lastWheel = event), true),
  );
  const scrolled = () => page.evaluate(() => scrollY);
  const isWheelTaken = async () => {
    await player.frame.evaluate(() => (window.lastWheel = null));
    await page.mouse.move(450, 200);
    await page.mouse.wheel(0, 60);
    await until("the wheel", () => player.frame.evaluate(() => Boolean(window.lastWheel)));
    return player.frame.evaluate(() => window.lastWheel.defaultPrevented);
  };
  assert.equal(await isWheelTaken(), false);
  await until("the page to scroll", async () => (await scrolled()) === 60);
  await page.mouse.click(450, 100);
  assert.equal(await isWheelTaken(), true);
  await page.mouse.click(1000, 100);
  assert.equal(await isWheelTaken(), false);
  await until("the page to scroll again", async () => (await scrolled()) === 120);
});

test("the builder's preview plays, is heard from and can be paused", async (t) => {
  const { visitor, page } = await atBuilder(t, browser, DESKTOP);
  await snippetFor(page, "deck", { mode: "Quick run", "flag-hero": "Mage" });
  await (await posterIn(page, 0)).click("#poster");
  const player = await visitor.inFrame(0);
  const { mode, hero } = await player.state();
  assert.deepEqual([mode, hero], ["quick", "mage"]);
  await until("start", async () => /ready[^]*start/.test(await page.textContent("#events")));
  await page.click("summary");
  await page.click("#pause");
  await player.waitFor("pause.resume");
  visitor.assertQuiet();
});

test("the builder takes addresses and codes as people paste them, and keeps them text", async (t) => {
  const { page } = await atBuilder(t, browser, DESKTOP);
  const source = () =>
    page.$eval("#snippet", ({ value }) =>
      new DOMParser()
        .parseFromString(value, "text/html")
        .querySelector("iframe")
        .getAttribute("src"),
    );
  assert.ok(await page.isVisible("#local"));
  await snippetFor(page, "tank", { mode: "A stage of your own" });
  await page.fill("#code", " https://example.org/?game=tank#stage=T1-a_b.B1-c ");
  for (const [typed, folder] of [
    ["example.org/games", "https://example.org/games/"],
    ["https://example.org/games/index.html?game=lift", "https://example.org/games/"],
    ['/my "games"', '/my "games"/'],
  ]) {
    await page.fill("#base", typed);
    assert.equal(await source(), `${folder}poster.html?game=tank#stage=T1-a_b.B1-c`);
    assert.ok(await page.isHidden("#local"));
  }
  const link = await (await posterIn(page, 0)).getAttribute("#poster", "href");
  assert.equal(link, "index.html?game=tank#stage=T1-a_b.B1-c");
  await page.fill("#code", '"><img src=x>');
  assert.equal(await page.locator("#preview img").count(), 0);
});

test("a link unfurls with a title and a picture, from tags at the top of the page", () => {
  const top = readFileSync(join(SITE, "index.html"), "utf8").slice(0, 2_000);
  const tag = (name) => new RegExp(`"${name}" content="(.*?)"`).exec(top)?.[1];
  assert.equal(tag("og:title"), "Pocket Arcade");
  assert.equal(tag("twitter:card"), "summary_large_image");
  const picture = readFileSync(join(SITE, tag("og:image").split("/").pop()));
  assert.equal(picture.subarray(6, 10).toString(), "JFIF");
  const address = runTool("web_links.py", "https://example.org/my games/index.html");
  assert.equal(address, "https://example.org/my%20games/\n");
});
