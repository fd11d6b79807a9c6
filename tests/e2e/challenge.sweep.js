// A challenge and its reply between two phones, with no server, in every game.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { LOSE, share } from "./support/dailies.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";

const browser = await launch();
after(() => browser.close());

/** Noon of one day, so that the dailies are always the same, on a clock that runs fast. */
function hurryThroughOneDay() {
  const [now, start] = [Date.now, Date.now()];
  const late = Number(sessionStorage.getItem("late") ?? 0);
  Date.now = () => 1_798_200_000_000 + late + 3 * (now() - start);
  addEventListener("pagehide", () =>
    sessionStorage.setItem("late", Date.now() - 1_798_200_000_000),
  );
  // The message then goes to the clipboard.
  delete Navigator.prototype.share;
}

async function phone(t, host) {
  const before = `(${drawLittle})(); if (location.origin !== "null") (${hurryThroughOneDay})()`;
  const permissions = ["clipboard-read", "clipboard-write"];
  return (await Visitor.create(t, browser, { before, permissions })).open(host.url);
}

for (const game of Object.keys(LOSE)) {
  test(`${game}: a daily is shared, beaten and answered, and both boards hold both scores`, async (t) => {
    const host = await startHost(t);
    const mina = await phone(t, host);
    await mina.tap(`daily.${game}`);
    await LOSE[game](mina);
    const message = await share(mina, "미나");
    const [, minas] = /Daily 2026-12-25\nI scored (\d+) /.exec(message) ?? assert.fail(message);
    assert.match(message, /\p{Extended_Pictographic}/u);
    assert.ok(message.includes(`\n${host.url}?game=${game}#replay=R1-`), message);

    const jun = await phone(t, host);
    await jun.page.evaluate((text) => navigator.clipboard.writeText(text), `Look!\n${message}`);
    for (const id of ["scores", "scores.replay", "code.0"]) await jun.tap(id);
    await jun.reads("미나");
    await jun.tap("challenge.beat");
    await until("the friend's score beside the run", async () =>
      (await jun.widgets()).some(({ id, label }) => id === "race" && label.startsWith("미나")),
    );
    await LOSE[game](jun);
    assert.equal((await jun.waitFor("results.share")).label, "Reply");
    const reply = await share(jun, "Jun");
    const [, juns] = RegExp(`Me (\\d+), 미나 ${minas} `).exec(reply) ?? assert.fail(reply);
    await jun.tap("results.board");
    for (const row of [`미나 (Friend): ${minas}`, `You (Try 1): ${juns}`]) await jun.reads(row);

    await mina.open(reply.split("\n").at(-1));
    await mina.tap("challenge.board");
    for (const row of [`Jun (Friend): ${juns}`, `You (Try 1): ${minas}`]) await mina.reads(row);
    [mina, jun].forEach((player) => player.assertQuiet());
  });
}
