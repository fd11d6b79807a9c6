// The arcade's wasm: unpacked, and in two parts (see `scripts/wasm_parts.py`).

/** @type {Promise<WebAssembly.Module>} */
let unpacker;
/** @type {Promise<Uint8Array<ArrayBuffer>>} */
let firstPart;
/** @type {"first" | "coming" | "whole"} */
let codeState = "first";

/** @param {Uint8Array} packed */
async function unpack(packed) {
  const { exports } = await WebAssembly.instantiate(await unpacker);
  const { buffer, unpack, memory } = /** @type {Unpacker} */ (exports);
  /** @param {number} length */
  const bytes = (length) => {
    const address = buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  bytes(packed.length).set(packed);
  return bytes(unpack()).slice();
}

/** @param {string} path */
async function load(path) {
  const bytes = await download(path);
  return SITE.files[path].url.endsWith(".lzma") ? unpack(bytes) : bytes;
}

async function wholeCode() {
  const [first, rest] = await Promise.all([firstPart, load("rest-of-code")]);
  return first.map((byte, index) => byte | rest[index]);
}

/** The code to start with: all of it, unless the address asks for Sky Lobby. */
function startingCode() {
  unpacker = download("arcade.wasm").then((bytes) => WebAssembly.compile(bytes));
  firstPart = unpacker.then((module) =>
    unpack(new Uint8Array(WebAssembly.Module.customSections(module, "payload")[0])),
  );
  if (query.get("game") === "lift") return firstPart;
  codeState = "whole";
  return wholeCode();
}

/** Exports that show a trap in the page, and do nothing after one. @param {WebAssembly.Exports} exports */
function guarded(exports) {
  /** @param {Function} call @returns {(...values: number[]) => unknown} */
  const guard =
    (call) =>
    (...values) => {
      try {
        return exchange.hasStopped ? undefined : call(...values);
      } catch (error) {
        stopGame("crashed", error);
      }
    };
  const functions = Object.entries(exports).flatMap(([name, value]) =>
    typeof value === "function" ? [[name, guard(value)]] : [],
  );
  return Object.fromEntries(functions);
}

/** Between frames, all that the game knows is in its memory, so new code can take over a copy of it. @param {BufferSource} code */
async function run(code) {
  const { instance } = await WebAssembly.instantiate(code, importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  if (wasm_memory) {
    memory.grow((wasm_memory.buffer.byteLength - memory.buffer.byteLength) / 65_536);
    new Uint8Array(memory.buffer).set(new Uint8Array(wasm_memory.buffer));
  }
  wasm_memory = memory;
  wasm_exports = guarded(instance.exports);
}

/** Settles once `codeState` has left "coming". */
let codeArrival = Promise.resolve();

/** Whether every game's code is here. Asking sends for it. */
function hasWholeCode() {
  if (codeState === "first") {
    codeState = "coming";
    codeArrival = wholeCode()
      .then(run)
      .then(
        () => ((codeState = "whole"), wake()),
        (error) => stopGame("download_failed", error),
      );
  }
  return codeState === "whole";
}
