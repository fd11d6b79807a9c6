// The page's text field, and the system's letters.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, Visitor } from "./support/browser.js";
import { drawLittle } from "./support/fast-card.js";
import { startHost } from "./support/host.js";
import { until } from "./support/player.js";

const browser = await launch();
after(() => browser.close());

const NAME = "철의 요새 Café";

/** Taps the editor's name, which opens the field. */
async function rename(visitor) {
  await visitor.tap("tank.editor.name");
  await visitor.page.waitForSelector("#field input:focus");
}

async function openEditor(t, early = () => {}) {
  const host = await startHost(t);
  const before = `(${drawLittle})(); (${early})()`;
  const visitor = await Visitor.create(t, browser, { before });
  await visitor.open(`${host.url}?game=tank`);
  await visitor.tap("tank.editor");
  return visitor;
}

test("a name is typed through an IME, whose Enter does not end the typing", async (t) => {
  const visitor = await openEditor(t);
  const { page, devtools } = visitor;
  await rename(visitor);
  await devtools.send("Input.imeSetComposition", {
    text: "철",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
  assert.ok(await page.isVisible("#field"));
  await page.keyboard.insertText(NAME);
  await page.keyboard.press("Enter");
  await visitor.reads(NAME);
  await visitor.open();
  await visitor.tap("tank.editor");
  await rename(visitor);
  assert.equal(await page.inputValue("#field input"), NAME);
  visitor.assertQuiet();
});

test("Cancel, Escape and Back keep the old name, and a long one stops at the limit", async (t) => {
  const visitor = await openEditor(t);
  const { page } = visitor;
  const { label } = await visitor.waitFor("tank.editor.name");
  for (const cancel of [
    () => page.tap("#field button[name=close]"),
    () => page.keyboard.press("Escape"),
    () => page.evaluate(() => history.back()),
  ]) {
    await rename(visitor);
    await page.keyboard.insertText("𠮷".repeat(30));
    assert.equal(await page.inputValue("#field input"), "𠮷".repeat(24));
    await cancel();
    await until("the field to close", () => page.isHidden("#field"));
    assert.equal((await visitor.settled("tank.editor.name")).label, label);
  }
});

test("in Safari the field takes the focus during the tap, as an iPhone's keyboard needs", async (t) => {
  const asSafari = () => {
    window.GestureEvent = class {};
    addEventListener("touchend", () => (window.focusedByTap = document.activeElement.tagName));
  };
  const visitor = await openEditor(t, asSafari);
  await rename(visitor);
  assert.equal(await visitor.page.evaluate(() => window.focusedByTap), "INPUT");
});

test("the system's letters stand on the baseline, and fit their box", async (t) => {
  const { page } = await Visitor.create(t, browser);
  const sources = ["panel.js", "lettering.js"].map((name) =>
    readFileSync(`${import.meta.dirname}/../../assets/web/${name}`, "utf8"),
  );
  const drawn = await page.evaluate(`${sources.join("\n")}; [...drawText("bold 40px", "ПН")]`);
  const [width, height, baseline] = new Uint16Array(Uint8Array.from(drawn.slice(0, 6)).buffer);
  const coverage = drawn.slice(6);
  const rowOf = (at) => Math.floor(at / width);
  assert.equal(coverage.length, width * height);
  assert.equal(rowOf(coverage.lastIndexOf(255)), baseline - 1);
  assert.ok(Math.abs(baseline - rowOf(coverage.indexOf(255)) - 29) < 4, "capitals of 40 px type");
});
