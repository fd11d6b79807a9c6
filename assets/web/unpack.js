// Undoes what `scripts/web_packing.py` has done to the site's larger files.

/** Joins a wasm's streams, by the state machine that dealt them. @param {Uint8Array} file */
function joinStreams(file) {
  let at = 0;
  /** @param {number} count */
  const take = (count) => file.subarray(at, (at += count));
  const [stateCount, streamCount] = take(2);
  const streamOf = take(stateCount);
  const nextState = take(stateCount << 8);
  const lengths = new Uint32Array(take(4 * streamCount).slice().buffer);
  const wasm = file.slice(at);
  const places = new Int32Array(streamCount);
  let codeLength = 0;
  lengths.forEach((length, stream) => {
    places[stream] = at + codeLength;
    codeLength += length;
  });
  for (let filled = 0, state = 0; filled < codeLength; filled += 1) {
    const byte = file[places[streamOf[state]]++];
    wasm[filled] = byte;
    state = nextState[(state << 8) | byte];
  }
  return wasm;
}

/** Turns the steps between a model's indices back into indices. @param {Uint8Array<ArrayBuffer>} model */
function addUpIndices(model) {
  const [headerBytes, chunkHeaderBytes, indexData] = [20, 8, 34963];
  const textEnd = headerBytes + new DataView(model.buffer).getUint32(12, true);
  const text = new TextDecoder().decode(model.subarray(headerBytes, textEnd));
  for (const { target, byteOffset, byteLength } of JSON.parse(text).bufferViews) {
    if (target !== indexData) continue;
    const start = textEnd + chunkHeaderBytes + byteOffset;
    for (let at = start + 2; at < start + byteLength; at += 1) model[at] += model[at - 2];
  }
  return model;
}

/** A file as it was before it was packed. @param {string} path */
async function load(path) {
  const file = await download(path);
  if (!SITE.files[path].url.endsWith(".lzma")) return file;
  const unpacked = unpackLzma(file);
  if (path.endsWith(".wasm")) return joinStreams(unpacked);
  return path.endsWith(".glb") ? addUpIndices(unpacked) : unpacked;
}
