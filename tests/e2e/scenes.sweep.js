// Every scene of `shot`, drawn by Chromium with no GL warning. ARCADE_SHOTS names a folder for the pictures.

import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";
import { runProgram } from "./support/window.js";

const browser = await launch();
after(() => browser.close());

for (const scene of runProgram("shot", "--list").trim().split("\n")) {
  test(scene, async (t) => {
    const [host, visitor] = [await startHost(t), await Visitor.create(t, browser)];
    await visitor.open(`${host.url}?scene=${scene}`);
    await until("its files", () => visitor.page.isHidden("#progress"));
    const path = process.env.ARCADE_SHOTS && `${process.env.ARCADE_SHOTS}/${scene}.png`;
    await visitor.page.screenshot({ path, timeout: 120_000 });
    visitor.assertQuiet();
  });
}
