// What two open copies of the arcade must get right, whether they are tabs, frames or windows.

import assert from "node:assert/strict";

import { centre, sleep, until } from "./player.js";

const checksum = async (copy) => (await copy.state())?.checksum;

/** Ends a turn of SlayDeck, and gives the state that this leads to. */
export async function endTurn(copy) {
  await copy.settled("end_turn");
  const before = await checksum(copy);
  // A tap in the enemy's turn only hurries that on. This never waits for the button, which a question may cover.
  await until("the turn to end", async () => {
    const button = await copy.find("end_turn");
    if ((await checksum(copy)) !== before) return true;
    if (button?.ready) await copy.tapAt(centre(button));
    for (let polls = 0; polls < 50 && (await checksum(copy)) === before; polls += 1)
      await sleep(100);
  });
  return checksum(copy);
}

/** `first` is in a quick run of SlayDeck, and `open` gives a second copy at the launcher. */
export async function shareOneRun(first, open) {
  await endTurn(first);
  const second = await open();
  await second.tap("continue.deck");
  const later = await endTurn(second);
  await first.stateWhere("the idle copy to catch up", (state) => state.checksum === later);

  await first.tap("pause");
  await first.tap("pause.settings");
  await first.tap("settings.language.1");
  await second.reads("턴");
  await first.tap("settings.language.0");
  for (const id of ["settings.close", "pause.restart", "restart.0"]) await first.tap(id);
  await until("the run to end there too", async () => (await second.state()) === null);
  await second.reads("Quick run · Floor 1");
  return second;
}

/** Both play on from one state while `hold` keeps the first from storing; the player then chooses. */
export async function branchAndChoose(first, second, hold) {
  await second.tap("title.continue");
  await second.waitFor("end_turn");
  const release = await hold();
  await endTurn(first);
  const mine = await endTurn(first);
  await first.reads("Not saved");
  await endTurn(second);
  await release();
  await second.reads("Played in two windows");
  await first.tap("branches.0");
  await second.stateWhere("the chosen branch", (state) => state.checksum === mine);
  assert.equal(await checksum(first), mine);
}

/** Each draws a stage of its own, and then finds both. */
export async function drawTwoStages(copies) {
  for (const copy of copies) {
    for (const id of ["tank.editor", "tank.editor.new", "tank.editor.blank"]) await copy.tap(id);
    await copy.tapAt(centre(await copy.settled("tank.editor.map")));
  }
  await copies[0].tap("tank.editor.stages");
  await copies[0].waitFor("tank.own.1");
}
