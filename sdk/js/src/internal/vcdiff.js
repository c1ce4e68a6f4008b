// RFC 3284, with its default code table and no secondary compression. The caller checks the hash of the result.

const NEAR_SLOTS = 4;
const SAME_SLOTS = 3 * 256;
const FROM_BASE = 1;
const FROM_TARGET = 2;
const HAS_CHECKSUM = 4;

/** @typedef {{kind: "run" | "add" | "copy", size: number, mode: number}} Instruction A size of 0 is read from the patch. */

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
/** @type {(size: number) => Instruction} */
const add = (size) => ({ kind: "add", size, mode: 0 });
/** @type {(size: number, mode: number) => Instruction} */
const copy = (size, mode) => ({ kind: "copy", size, mode });

/** @type {Instruction[][]} Section 5.6. */
const CODES = [
  [{ kind: "run", size: 0, mode: 0 }],
  ...range(0, 17).map((size) => [add(size)]),
  ...range(0, 8).flatMap((mode) => [0, ...range(4, 18)].map((size) => [copy(size, mode)])),
  ...range(0, 8).flatMap((mode) =>
    range(1, 4).flatMap((added) => range(4, mode < 6 ? 6 : 4).map((size) => [add(added), copy(size, mode)])),
  ),
  ...range(0, 8).map((mode) => [copy(4, mode), add(1)]),
];

class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  get done() {
    return this.#at === this.#bytes.length;
  }

  /** @param {number} count */
  take(count) {
    if (this.#at + count > this.#bytes.length) throw new RangeError("The patch ends too soon.");
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  byte() {
    return this.take(1)[0];
  }

  number() {
    for (let value = 0; ;) {
      const byte = this.byte();
      value = value * 128 + (byte & 127);
      if (byte < 128) return value;
    }
  }
}

/** Where copies come from: section 5.3. */
class Addresses {
  #reader;
  #near = new Array(NEAR_SLOTS).fill(0);
  #same = new Array(SAME_SLOTS).fill(0);
  #count = 0;

  /** @param {Reader} reader */
  constructor(reader) {
    this.#reader = reader;
  }

  /**
   * @param {number} mode
   * @param {number} here
   */
  next(mode, here) {
    let address;
    if (mode === 0) address = this.#reader.number();
    else if (mode === 1) address = here - this.#reader.number();
    else if (mode < 2 + NEAR_SLOTS) address = this.#near[mode - 2] + this.#reader.number();
    else address = this.#same[(mode - 2 - NEAR_SLOTS) * 256 + this.#reader.byte()];
    this.#near[this.#count++ % NEAR_SLOTS] = address;
    this.#same[address % SAME_SLOTS] = address;
    return address;
  }
}

/**
 * @param {Uint8Array} base
 * @param {Uint8Array} patch
 * @param {number} size of the result
 */
export function applyPatch(base, patch, size) {
  const reader = new Reader(patch);
  if (reader.take(5).join() !== "214,195,196,0,0") throw new RangeError("The patch is not plain VCDIFF.");
  const target = new Uint8Array(size);
  for (let done = 0; !reader.done;) {
    const flags = reader.byte();
    const [length, start] = flags & (FROM_BASE | FROM_TARGET) ? [reader.number(), reader.number()] : [0, 0];
    const source = (flags & FROM_BASE ? base : target).subarray(start, start + length);
    const window = new Reader(reader.take(reader.number()));
    const output = target.subarray(done, (done += window.number()));
    window.byte();
    const lengths = [window.number(), window.number(), window.number()];
    if (flags & HAS_CHECKSUM) window.take(4);
    const [data, codes, addresses] = lengths.map((count) => new Reader(window.take(count)));
    fill(output, source, data, codes, new Addresses(addresses));
  }
  return target;
}

/**
 * @param {Uint8Array} output
 * @param {Uint8Array} source
 * @param {Reader} data
 * @param {Reader} codes
 * @param {Addresses} addresses
 */
function fill(output, source, data, codes, addresses) {
  for (let at = 0; !codes.done;) {
    for (const { kind, size, mode } of CODES[codes.byte()]) {
      const count = size || codes.number();
      if (at + count > output.length) throw new RangeError("The patch makes more bytes than it declares.");
      if (kind === "add") output.set(data.take(count), at);
      else if (kind === "run") output.fill(data.byte(), at, at + count);
      else {
        const from = addresses.next(mode, source.length + at);
        const fromSource = source.subarray(from, from + count);
        output.set(fromSource, at);
        // Byte by byte, since a copy from the output may overlap itself.
        for (let i = fromSource.length; i < count; i++) output[at + i] = output[from + i - source.length];
      }
      at += count;
    }
  }
}
