// The page's own unpacking, run on what the site's script has packed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

import { SITE } from "./support/host.js";
import { ROOT } from "./support/project.js";

const source = (name) => readFileSync(join(ROOT, "assets/web", name), "utf8");
const { unpackLzma, joinStreams } = runInThisContext(
  `${source("lzma.js")}${source("unpack.js")}({ unpackLzma, joinStreams })`,
);

function siteFile(start) {
  const name = readdirSync(SITE).find((name) => name.startsWith(start));
  return new Uint8Array(readFileSync(join(SITE, name)));
}

test("the code unpacks to the module that was built", () => {
  const build = readFileSync(join(SITE, "../web-build-folder.txt"), "utf8").trim();
  const module = readFileSync(join(build, "pocket-arcade.wasm"));
  assert.ok(module.equals(joinStreams(unpackLzma(siteFile("arcade.")))));
});

test("each model unpacks to its source", () => {
  for (const name of readdirSync(join(ROOT, "assets/models"))) {
    const model = readFileSync(join(ROOT, "assets/models", name));
    assert.ok(model.equals(unpackLzma(siteFile(`models-${name.split(".")[0]}.`))), name);
  }
});

test("a file that is cut or overwritten is refused", () => {
  const file = siteFile("fonts-ko.");
  assert.throws(() => unpackLzma(file.slice(0, file.length / 2)), /damaged/);
  assert.throws(() => unpackLzma(file.fill(0xff, 100, 200)), /damaged/);
});
