// Each game from its title screen to its results, by the pointer or keys alone.

import assert from "node:assert/strict";

import { centre, sleep, until } from "./player.js";

/** Repeats `act` until the results show. A run may take many waits' worth of time. */
export async function untilResults(player, act) {
  for (const end = Date.now() + 600_000; !(await player.find("results.leave")); await sleep(150)) {
    assert.ok(Date.now() < end, `no results: ${JSON.stringify(await player.widgets())}`);
    // A late tap could land on the results' New run.
    if ((await player.state()).status === "playing") await act();
  }
}

export async function tapFirst(player, ...ids) {
  for (const id of ids) {
    const widget = await player.find(id);
    if (widget?.ready) return player.tapAt(centre(widget)).then(() => true);
  }
  return false;
}

/** `start` gets a run going, and `finish` plays it to its results. */
export const PLAYTHROUGHS = {
  lift: {
    async start(player) {
      await player.tap("lift.play");
      const { x, y, w, h } = await player.settled("lift.core.0");
      const { floors } = await player.state();
      const floor = (number) => ({ x: x + w / 8, y: y + h - ((number - 0.5) * h) / floors });
      await player.drag(floor(1), floor(3));
      await player.stateWhere("a shaft", (state) => state.shafts.length === 1);
      await player.tap("lift.speed.4");
      await player.stateWhere("a rider", (state) => state.spawned > 0);
    },
    async finish(player) {
      await player.tap("lift.speed.4");
      await untilResults(player, () => tapFirst(player, "lift.pick.0"));
    },
  },

  tank: {
    async start(player) {
      // On cadet, which a new player is offered, their own shells spare the eagle.
      for (const id of ["tank.difficulty", "tank.regular", "tank.play"]) await player.tap(id);
      await player.stateWhere("an enemy", (state) => state.enemies.length > 0);
    },
    /** Drives right and fires, through the base's wall and into the eagle. */
    async finish(player) {
      if (player.hasTouch) {
        // Upright, Pause is by the stick of the one-hand scheme, whose shells spare the base.
        const pause = await player.waitFor("tank.pause");
        if (pause.y > (await player.waitFor("tank.pad")).y) {
          const toTwoThumbs = ["tank.pause", "tank.upright-grip.1", "pause.resume"];
          for (const id of toTwoThumbs) await player.tap(id);
          await player.settled("tank.pause");
        }
        const [pad, fire] = [
          centre(await player.waitFor("tank.pad")),
          centre(await player.waitFor("tank.fire")),
        ];
        await player.pointer("down", pad, 0);
        await player.pointer("move", { ...pad, x: pad.x + 40 }, 0);
        await player.pointer("down", fire, 1);
        await player.stateWhere("the loss", (state) => state.status === "lost");
        await player.pointer("up", fire, 1);
        await player.pointer("up", pad, 0);
      } else {
        for (const key of ["d", "Space"]) await player.key(key, true);
        await player.stateWhere("the loss", (state) => state.status === "lost");
        for (const key of ["d", "Space"]) await player.key(key, false);
      }
      await untilResults(player, () => {});
    },
  },

  deck: {
    async start(player) {
      await player.tap("title.quick");
      const { energy } = (await player.stateWhere("a fight", (state) => state.combat)).combat;
      await player.tap("hand.0");
      await player.tap("hand.0");
      await player.stateWhere(
        "a card to be played",
        ({ combat }) => combat.energy < energy || combat.discard.length,
      );
    },
    /** Ends turns until the enemy wins. Taps that queued up behind slow frames would outlast the run. */
    finish: (player) =>
      untilResults(player, async () => {
        const { checksum } = await player.state();
        if (!(await tapFirst(player, "end_turn"))) return;
        const hasEnded = async () => (await player.state()).checksum !== checksum;
        for (let polls = 0; polls < 40 && !(await hasEnded()); polls += 1) await sleep(100);
      }),
  },
};

export function playthroughOf(game) {
  assert.ok(PLAYTHROUGHS[game], `${game} needs an entry in tests/e2e/support/playthroughs.js`);
  return PLAYTHROUGHS[game];
}

/** From the launcher to the results and back. `interrupt` may close and reopen the arcade in mid-run. */
export async function playThrough(game, player, interrupt = async () => player) {
  await playthroughOf(game).start(player);
  player = await interrupt();
  await playthroughOf(game).finish(player);
  const { game: played, status } = await player.state();
  assert.ok(played === game && status !== "playing");
  await player.tap("results.leave");
  const shown = async () => `the title screen, not ${JSON.stringify(await player.widgets())}`;
  await until(shown, async () => !(await player.state()));
  return player;
}

/** Pauses, and gives the state that a reopened arcade must have. */
export async function pause(player) {
  await player.tap(/(^|\.)(pause|menu)$/);
  await player.settled("pause.resume");
  return player.state();
}
