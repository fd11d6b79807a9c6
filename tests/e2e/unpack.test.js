// The page's own unpacking, run on what the site's script has packed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

import { SITE } from "./support/host.js";
import { ROOT } from "./support/project.js";

const source = (name) => readFileSync(join(ROOT, "assets/web", name), "utf8");
const { unpackLzma, joinStreams, addUpIndices } = runInThisContext(
  `${source("lzma.js")}${source("unpack.js")}({ unpackLzma, joinStreams, addUpIndices })`,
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

/** What a scene draws, with its vertices and indices in place of their numbers in the file. */
function sceneOf(model, index) {
  const textEnd = 20 + model.readUInt32LE(12);
  const gltf = JSON.parse(model.subarray(20, textEnd));
  const read = (accessor) => {
    const { bufferView, ...form } = gltf.accessors[accessor];
    const { byteOffset, byteLength } = gltf.bufferViews[bufferView];
    return { form, bytes: model.subarray(textEnd + 8 + byteOffset).subarray(0, byteLength) };
  };
  const { name, nodes } = gltf.scenes[index];
  const { mesh, scale } = gltf.nodes[nodes[0]];
  const parts = gltf.meshes[mesh].primitives.map(({ attributes, indices, material }) => [
    ...[...Object.values(attributes), indices].map(read),
    gltf.materials[material],
  ]);
  return { name, scale, parts };
}

test("each scene of each model unpacks to its source", () => {
  for (const file of readdirSync(join(ROOT, "assets/models"))) {
    const model = readFileSync(join(ROOT, "assets/models", file));
    const slot = file.split(".")[0];
    const names = slot === "enemy" ? [slot, "enemy-fast", "enemy-power"] : [slot];
    names.forEach((name, index) => {
      const unpacked = Buffer.from(addUpIndices(unpackLzma(siteFile(`models-${name}.`))));
      assert.deepEqual(sceneOf(unpacked, 0), sceneOf(model, index), name);
    });
  }
});

test("a file that is cut or overwritten is refused", () => {
  const file = siteFile("fonts-ko.");
  assert.throws(() => unpackLzma(file.slice(0, file.length / 2)), /damaged/);
  assert.throws(() => unpackLzma(file.fill(0xff, 100, 200)), /damaged/);
});
