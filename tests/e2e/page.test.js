// The page round the game: loading, languages, links, sound, and each way in which a browser or host can fail.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { sleep, until } from "./support/player.js";
import { GAMES } from "./support/project.js";
import { runProgram } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const QUICK_RUN = "?game=deck&seed=3&mode=quick";
const isCode = (name) => name.startsWith("arcade.");

async function setUp(t, hostOptions, visitorOptions) {
  return [await startHost(t, hostOptions), await Visitor.create(t, browser, visitorOptions)];
}

function record(game, seed) {
  const file = join(mkdtempSync(join(tmpdir(), "replay-")), "run.txt");
  const bot = { lift: "local", tank: "defender", deck: "simple" }[game] ?? "random";
  const report = runProgram(
    "sim",
    game,
    "--bot",
    seed % 2 ? bot : "random",
    "--runs",
    1,
    "--seed",
    seed,
    "--json",
    "--record",
    file,
  );
  return { code: readFileSync(file, "utf8").trim(), run: JSON.parse(report).runs[0] };
}

test("twenty native runs of each game end on the same checksum in wasm", async (t) => {
  const [host, visitor] = await setUp(t);
  await visitor.open(`${host.url}?game=deck`);
  for (const game of GAMES) {
    for (let seed = 1; seed <= 20; seed += 1) {
      const { code, run } = record(game, seed);
      assert.deepEqual(
        await visitor.page.evaluate((code) => window.arcade.verify(code), code),
        run,
      );
    }
  }
  visitor.assertQuiet();
});

test("a picture of the arcade shows while its code is on the way", async (t) => {
  const [host, visitor] = await setUp(t, { fault: isCode });
  await visitor.page.goto(host.url, { waitUntil: "domcontentloaded" });
  const picture = visitor.page.locator("#splash img");
  await picture.evaluate((image) => image.decode());
  const { x, y, width, height } = await picture.boundingBox();
  assert.ok(width > 300 && x >= 0 && x + width <= 360 && y >= 0 && y + height <= 640);
  assert.ok(await visitor.page.isVisible("#progress"));
});

test("the device's language decides, but Traditional Chinese gets English", async (t) => {
  for (const [locale, query, title] of [
    ["ko-KR", "", "스카이 로비"],
    ["zh-CN", "", "空中大堂"],
    ["zh-TW", "", "Sky Lobby"],
    ["en-GB", "&lang=ja", "スカイロビー"],
  ]) {
    await t.test(locale, async (t) => {
      const [host, visitor] = await setUp(t, {}, { locale });
      await visitor.open(`${host.url}?game=lift${query}`);
      assert.ok((await visitor.widgets()).some(({ label }) => label.includes(title)));
    });
  }
});

test("links open a replay and a daily run, and a damaged one is explained", async (t) => {
  const [host, visitor] = await setUp(t);
  const { code } = record("deck", 1);
  await visitor.open(`${host.url}?game=lift&daily`);
  assert.equal((await visitor.state()).game, "lift");
  await visitor.open(`${host.url}#replay=${code}`);
  await visitor.waitFor(/^replay\./);
  assert.equal((await visitor.state()).game, "deck");
  await visitor.open(`${host.url}#replay=${code.slice(0, -9)}`);
  await visitor.reads("damaged or cut short");
  await visitor.open(`${host.url}?game=${encodeURIComponent("<img src=x>")}`);
  await visitor.reads("<img src=x>");
  visitor.assertQuiet();
});

test("sound starts on the first tap, and not before", async (t) => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.sounds += 1;
      start.apply(this, when);
    };
  };
  const [host, visitor] = await setUp(t, {}, { before: `(${drawLittle})(); (${before})()` });
  await visitor.open(`${host.url}?game=tank&seed=1`);
  await visitor.stateWhere("an enemy", (state) => state.enemies.length > 0);
  assert.equal(await visitor.page.evaluate(() => window.sounds), 0);
  await visitor.tap(/pause$/);
  await until("a sound", () => visitor.page.evaluate(() => window.sounds > 0));
  visitor.assertQuiet();
});

test("a gamepad works the menus, and a paused game draws no frames", async (t) => {
  const before = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    const request = window.requestAnimationFrame;
    window.frames = 0;
    window.requestAnimationFrame = (draw) => ((window.frames += 1), request(draw));
  };
  const [host, visitor] = await setUp(t, {}, { before });
  await visitor.open(host.url + QUICK_RUN);
  await visitor.page.evaluate(async () => {
    window.pad.buttons[9].pressed = true;
    dispatchEvent(new Event("gamepadconnected"));
    window.pad.buttons[9].pressed = false;
  });
  await visitor.waitFor("pause.resume");
  const frames = () => visitor.page.evaluate(() => window.frames);
  await until(
    "two seconds without a frame",
    async () => (await frames()) === (await sleep(2_000).then(frames)),
  );
});

for (const [name, before] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, index = 0; size; index += 1) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with ${name} storage, play goes on under a notice`, async (t) => {
    const [host, visitor] = await setUp(t, {}, { before });
    await visitor.open(host.url + QUICK_RUN);
    await visitor.reads("Not saved");
    assert.equal((await visitor.state()).status, "playing");
    visitor.assertQuiet();
  });
}

test("a damaged save is named and kept", async (t) => {
  const before = () =>
    localStorage.setItem("pocket-arcade/deck-run.save", "pocket-arcade 1 99 0\ncut");
  const [host, visitor] = await setUp(t, {}, { before });
  await visitor.open(`${host.url}?game=deck`);
  await visitor.reads("deck-run.save cannot be read");
  assert.match(
    await visitor.page.evaluate(() => localStorage["pocket-arcade/deck-run.save.unreadable-1"]),
    /cut$/,
  );
});

test("wrong MIME types do not matter", async (t) => {
  const [host, visitor] = await setUp(t, {
    types: { ".html": "text/html", ".wasm": "text/plain" },
  });
  await visitor.open(host.url + QUICK_RUN);
  assert.equal((await visitor.state()).status, "playing");
});

test("no WebGL gets a message", async (t) => {
  const [host, visitor] = await setUp(
    t,
    {},
    { before: () => (HTMLCanvasElement.prototype.getContext = () => null) },
  );
  await visitor.page.goto(host.url);
  assert.match(await visitor.panel(), /needs WebGL/);
});

test("a panic shows its message", async (t) => {
  const before = () => {
    const { shaderSource } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.replace("sampler2D glyphs", "broken"));
    };
  };
  const [host, visitor] = await setUp(t, {}, { before });
  await visitor.page.goto(host.url);
  assert.match(await visitor.panel(), /stopped because of an error[^]*panicked at/);
});

test("after a lost GL context, Reload goes on with the run", async (t) => {
  const [host, visitor] = await setUp(t);
  await visitor.open(`${host.url}?game=lift&seed=1`);
  await visitor.tap("lift.speed.4");
  await visitor.stateWhere("a rider", (state) => state.spawned > 0);
  await visitor.page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  assert.match(await visitor.panel(), /reset its graphics/);
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.tap("#panel button")]);
  await (await visitor.ready()).waitFor("pause.resume");
  assert.ok((await visitor.state()).spawned > 0);
});

test("a failing file is tried three times, and then Retry works", async (t) => {
  const failures = [
    (response) => response.writeHead(503).end(),
    () => "never answers",
    (response) => response.end("<p>Log in to use this network</p>"),
  ];
  const [host, visitor] = await setUp(t, {
    fault: (name, response) => isCode(name) && failures.shift()?.(response),
  });
  await visitor.page.goto(host.url + QUICK_RUN);
  assert.match(
    await visitor.panel(),
    /could not be loaded[^]*\.wasm\.lzma: the host sent another file/,
  );
  assert.equal(host.requests.filter(({ name }) => isCode(name)).length, 3);
  await visitor.page.tap("#panel button");
  await visitor.ready();
});
