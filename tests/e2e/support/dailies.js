// Playing a daily to its end, and sharing it.

import { sleep, until } from "./player.js";
import { tapFirst, untilResults } from "./playthroughs.js";

const TAPPING_PAUSE_MS = 400;

/** A burst of taps chooses nothing, and the page times its pauses by the real clock, not a hurried one. */
const tapUntilResults = (player, ids) =>
  untilResults(player, async () => (await tapFirst(player, ...ids)) && sleep(TAPPING_PAUSE_MS));

/** The quickest way to lose each daily. `differs` makes it another run than without. */
export const LOSE = {
  async lift(player, differs) {
    if (differs) {
      const { x, y, w, h } = await player.settled("lift.core.0");
      const { floors } = await player.state();
      const floor = (number) => ({ x: x + w / 8, y: y + h - ((number - 0.5) * h) / floors });
      await player.drag(floor(1), floor(2));
      await player.stateWhere("a shaft", (state) => state.shafts.length === 1);
    }
    await player.waitFor("lift.speed.4");
    // Each new item in the hand slows the clock again.
    await tapUntilResults(player, ["lift.pick.0", "lift.speed.4"]);
  },
  async tank(player, differs) {
    await player.stateWhere("the fight", ({ tick }) => tick > (differs ? 600 : 0));
    for (const key of ["d", "Space"]) await player.key(key, true);
    await player.stateWhere("the loss", ({ status }) => status === "lost");
    for (const key of ["d", "Space"]) await player.key(key, false);
    await untilResults(player, () => {});
  },
  async deck(player, differs) {
    const taps = "onward picked.confirm card.0 swap.leave end_turn go.0 leave confirm choice.0";
    if (differs) await player.tap("choice.1");
    await tapUntilResults(player, taps.split(" "));
  },
};

export async function giveName(player, name) {
  await player.page.fill("#typed", name);
  await player.page.click("#field button[name=ok]");
}

/** Shares the results under this name, and gives the message. */
export async function share(player, name) {
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.tap("results.share");
  await giveName(player, name);
  await player.tap("share.0");
  return until("the message", () => player.page.evaluate(() => navigator.clipboard.readText()));
}
