// The site's larger files are packed with LZMA. A small module of our own, `build/unpack.rs`, unpacks them.

/** @type {Promise<WebAssembly.Module> | undefined} */
let unpacker;

const fetchUnpacker = () =>
  (unpacker ??= download("unpack.wasm").then((bytes) => WebAssembly.compile(bytes)));

/** Each file has an instance of its own, whose memory is then freed. @param {WebAssembly.Module} module @param {Uint8Array} packed */
async function unpack(module, packed) {
  const { exports } = await WebAssembly.instantiate(module);
  const { buffer, unpack, memory } = /** @type {Unpacker} */ (exports);
  /** @param {number} length */
  const bytes = (length) => {
    const address = buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  bytes(packed.length).set(packed);
  return bytes(unpack()).slice();
}

/** A file as it was before it was packed. @param {string} path */
async function load(path) {
  if (!SITE.files[path].url.endsWith(".lzma")) return download(path);
  const [packed, module] = await Promise.all([download(path), fetchUnpacker()]);
  return unpack(module, packed);
}
