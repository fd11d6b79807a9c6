// Every mode that the snippet's builder offers opens in the browser, and every choice in it starts a run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { atBuilder, DESKTOP, posterIn, snippetFor } from "./support/blog.js";
import { launch } from "./support/browser.js";
import { SITE } from "./support/host.js";
import { runScript } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

const builder = readFileSync(join(SITE, "embed.html"), "utf8");
const { games } = JSON.parse(/"application\/json">([^<]*)/.exec(builder)[1]);

/** The state that a script starts in, with an address's parameters as its flags. */
function stateWith(game, query) {
  const flags = [...query]
    .filter(([name]) => name !== "game")
    .flatMap(([name, value]) => [`--${name}`, ...(value ? [value] : [])]);
  return JSON.parse(runScript(game, "state\n", ...flags));
}

const SET_UP = ["game", "mode", "site", "hero", "stage", "campaign", "difficulty"];
const setUpOf = (state) => [state.puzzle?.id, ...SET_UP.map((field) => state[field])];

for (const { id, modes } of games) {
  for (const { label, choices } of modes.filter(({ query }) => query)) {
    test(`${id}: ${label}`, async (t) => {
      const { visitor, page } = await atBuilder(t, browser, DESKTOP);
      const last = choices.map(({ flag, options }) => [`flag-${flag}`, options.at(-1).name.en]);
      await snippetFor(page, id, { mode: label, ...Object.fromEntries(last) });
      const poster = await posterIn(page, 0);
      const query = new URL(poster.url()).searchParams;
      await poster.click("#poster");
      const player = await visitor.inFrame(0);
      assert.deepEqual(setUpOf(await player.state()), setUpOf(stateWith(id, query)));
      visitor.assertQuiet();
      for (const { flag, options } of choices) {
        for (const { value } of options) {
          query.set(flag, value);
          assert.equal(stateWith(id, query).status, "playing", `${query}`);
        }
      }
    });
  }
}
