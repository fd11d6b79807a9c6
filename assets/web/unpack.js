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

/** A file as it was before it was packed. @param {string} path */
async function load(path) {
  const file = await download(path);
  if (!SITE.files[path].url.endsWith(".lzma")) return file;
  return path.endsWith(".wasm") ? joinStreams(unpackLzma(file)) : unpackLzma(file);
}
