// Each game briefly in Firefox and WebKitGTK, by drags and taps, and the battlefield's light there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startHost } from "./support/host.js";
import { centre, until } from "./support/player.js";
import { pause, PLAYTHROUGHS } from "./support/playthroughs.js";
import { Driven, ENGINES } from "./support/webdriver.js";

/** For each game, an address and some drags and taps. */
const PLAYS = {
  "?game=lift": PLAYTHROUGHS.lift.start,
  async "?game=tank"(player) {
    await PLAYTHROUGHS.tank.start(player);
    const { x } = (await player.state()).players[0];
    const pad = centre(await player.settled("tank.pad"));
    await player.pointer("down", pad, 0);
    await player.pointer("move", { ...pad, x: pad.x - 40 }, 0);
    await player.stateWhere("the tank to move", (state) => state.players[0].x < x);
    await player.pointer("up", pad, 0);
  },
  async "?game=deck&seed=3&mode=quick"(player) {
    const card = centre(await player.settled("hand.0"));
    const { hand } = (await player.state()).combat;
    await player.drag(card, centre(await player.settled("enemy.0")));
    await player.stateWhere("a dragged card", ({ combat }) => combat.hand.length < hand.length);
    await player.tap("end_turn");
    await player.stateWhere("a new hand", ({ combat }) => combat.hand.length === hand.length);
  },
};

/** Runs in the page: the green of every ninth pixel of a fresh frame. */
function greens() {
  const gl = document.querySelector("canvas").getContext("webgl");
  const { width, height } = gl.canvas;
  const pixels = new Uint8Array(width * height * 4);
  window.animation();
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return [...pixels.filter((_, at) => at % 36 === 1)];
}

/** With the clock stopped, two loads of a scene show the same moment, and the quality stays High. */
function stopClock() {
  window.Date.now = () => 1e12;
}

/** Also keeps anything from being drawn into the shadow map, which is the largest target. */
function stopClockAndShadows() {
  window.Date.now = () => 1e12;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { viewport } = prototype;
    prototype.viewport = function (x, y, width, height) {
      viewport.call(this, x, y, width < 2048 ? width : 0, height);
    };
  }
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const host = await startHost(t);
    const player = await Driven.create(t, engine);

    for (const [query, play] of Object.entries(PLAYS)) {
      await t.test(`${query} plays, and a reload goes on with the run`, async () => {
        await player.open(host.url + query);
        await play(player);
        const { checksum } = await pause(player);
        await player.reload();
        assert.equal((await player.state()).checksum, checksum);
      });
    }

    await t.test("Back closes one screen at a time", async () => {
      await player.open(host.url);
      await player.tap("open.deck");
      await player.tap("title.settings");
      await player.waitFor("settings.tab.1");
      for (const shown of ["title.settings", "open.deck"]) {
        await player.pressBack();
        await player.waitFor(shown);
      }
    });

    await t.test("the battlefield has sunlight and shadows", async () => {
      const picture = async (prepare) => {
        await player.open(`${host.url}?scene=tank-supplies`, prepare);
        const hasModels = () => (window.animation(), document.querySelector("#progress").hidden);
        await until("the models", () => player.evaluate(hasModels));
        return player.evaluate(greens);
      };
      const shadowed = await picture(stopClock);
      const sunlit = await picture(stopClockAndShadows);
      const darker = sunlit.filter((green, at) => green > shadowed[at] + 12);
      const share = darker.length / sunlit.length;
      t.diagnostic(`${Math.round(share * 100)}% of the picture is in shadow`);
      assert.ok(share > 0.03 && share < 0.4, `${share}`);
    });
  });
}
