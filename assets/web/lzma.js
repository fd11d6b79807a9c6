// Reads LZMA, which no browser does by itself. The names follow the LZMA SDK's specification.

const LZMA_HEADER_BYTES = 13;
/** `lc` in `scripts/web_packing.py`, where `lp` and `pb` are 0. */
const LITERAL_CONTEXT_BITS = 2;
const CHANCE_BITS = 11;
/** The states from this one on follow a match, and those before it a literal. */
const AFTER_MATCH = 7;
const STATES = 12;

/** The chances of so many bits being 0, which start even and adapt. @param {number} count */
const chances = (count) => new Uint16Array(count).fill(1 << (CHANCE_BITS - 1));

class RangeDecoder {
  /** @param {Uint8Array} bytes @param {number} start */
  constructor(bytes, start) {
    this.bytes = bytes;
    this.at = start + 5;
    // The range and the code. A typed array keeps all 32 bits without boxing them.
    this.words = Uint32Array.of(-1, new DataView(bytes.buffer).getUint32(start + 1));
  }

  refill() {
    const { words } = this;
    if (words[0] >>> 24) return;
    if (this.at >= this.bytes.length) throw new Error("damaged LZMA");
    words[0] <<= 8;
    words[1] = (words[1] << 8) | this.bytes[this.at++];
  }

  /** @param {Uint16Array} table @param {number} index */
  bit(table, index) {
    this.refill();
    const { words } = this;
    const chance = table[index];
    const bound = Math.imul(words[0] >>> CHANCE_BITS, chance) >>> 0;
    if (words[1] < bound) {
      words[0] = bound;
      table[index] = chance + (((1 << CHANCE_BITS) - chance) >> 5);
      return 0;
    }
    words[0] -= bound;
    words[1] -= bound;
    table[index] = chance - (chance >> 5);
    return 1;
  }

  /** Bits with even chances. @param {number} count */
  direct(count) {
    const { words } = this;
    let value = 0;
    for (let place = 0; place < count; place += 1) {
      this.refill();
      words[0] >>>= 1;
      const bit = words[1] < words[0] ? 0 : 1;
      if (bit) words[1] -= words[0];
      value = (value << 1) | bit;
    }
    return value;
  }

  /** A number, highest bit first. @param {Uint16Array} table @param {number} root @param {number} bits */
  tree(table, root, bits) {
    let node = 1;
    while (node < 1 << bits) node = (node << 1) | this.bit(table, root + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. @param {Uint16Array} table @param {number} root @param {number} bits */
  reverseTree(table, root, bits) {
    let value = 0;
    for (let place = 0, node = 1; place < bits; place += 1) {
      const bit = this.bit(table, root + node);
      node = (node << 1) | bit;
      value |= bit << place;
    }
    return value;
  }

  /**
   * A literal whose bits have chances of their own for as long as they agree with `expected`.
   * @param {Uint16Array} table @param {number} root @param {number} expected
   */
  matchedLiteral(table, root, expected) {
    let node = 1;
    for (let place = 7, agrees = true; place >= 0; place -= 1) {
      const expectedBit = (expected >> place) & 1;
      const bit = this.bit(table, root + node + (agrees ? (1 + expectedBit) << 8 : 0));
      agrees &&= bit === expectedBit;
      node = (node << 1) | bit;
    }
    return node & 0xff;
  }

  /** A match's length. @param {Uint16Array} table */
  length(table) {
    if (!this.bit(table, 0)) return 2 + this.tree(table, 8, 3);
    if (!this.bit(table, 1)) return 10 + this.tree(table, 16, 3);
    return 18 + this.tree(table, 24, 8);
  }
}

/** @param {Uint8Array} file */
function unpackLzma(file) {
  const out = new Uint8Array(new DataView(file.buffer).getUint32(5, true));
  const decoder = new RangeDecoder(file, LZMA_HEADER_BYTES);
  const [isMatch, isRep, isRep0Long, ...isOlderRep] = Array(6).fill(STATES).map(chances);
  const [lengths, repLengths, slots, nearBits, alignBits] = Array(5).fill(512).map(chances);
  const literals = chances(0x300 << LITERAL_CONTEXT_BITS);

  /** @param {number} length */
  const readDistance = (length) => {
    const slot = decoder.tree(slots, Math.min(length - 2, 3) << 6, 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return 1 + base + decoder.reverseTree(nearBits, base - slot, bits);
    return 1 + base + (decoder.direct(bits - 4) << 4) + decoder.reverseTree(alignBits, 0, 4);
  };

  // The latest distances, newest first.
  const reps = Int32Array.of(1, 1, 1, 1);
  for (let at = 0, state = 0; at < out.length;) {
    const followsMatch = state >= AFTER_MATCH;
    if (!decoder.bit(isMatch, state)) {
      const root = at ? 0x300 * (out[at - 1] >> (8 - LITERAL_CONTEXT_BITS)) : 0;
      out[at] = followsMatch
        ? decoder.matchedLiteral(literals, root, out[at - reps[0]])
        : decoder.tree(literals, root, 8);
      at += 1;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let age = 0;
    let length, distance;
    if (decoder.bit(isRep, state)) {
      while (age < 3 && decoder.bit(isOlderRep[age], state)) age += 1;
      const isShort = age === 0 && !decoder.bit(isRep0Long, state);
      length = isShort ? 1 : decoder.length(repLengths);
      distance = reps[age];
      state = followsMatch ? 11 : isShort ? 9 : 8;
    } else {
      age = 3;
      length = decoder.length(lengths);
      distance = readDistance(length);
      state = followsMatch ? 10 : 7;
    }
    if (distance < 1 || distance > at) throw new Error("damaged LZMA");
    for (; age > 0; age -= 1) reps[age] = reps[age - 1];
    reps[0] = distance;
    for (const end = at + length; at < end; at += 1) out[at] = out[at - distance];
  }
  return out;
}
