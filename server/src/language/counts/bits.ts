// Bit streams, most significant bit first, and the codes that the count index stores in them.

const floorLog2 = (value: number): number => 31 - Math.clz32(value);

export class BitWriter {
  private buffer = new Uint8Array(64);
  length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, Math.ceil(this.length / 8));
  }

  /** The lowest `width` bits of `value`. */
  write(value: number, width: number): void {
    if (this.length + width > this.buffer.length * 8) {
      const grown = new Uint8Array(this.buffer.length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    while (width > 0) {
      const free = 8 - (this.length & 7);
      const taken = Math.min(free, width);
      width -= taken;
      this.buffer[this.length >>> 3] |= ((value >>> width) & ((1 << taken) - 1)) << (free - taken);
      this.length += taken;
    }
  }

  /** Copies the bits in [from, to). */
  append(bytes: Uint8Array, from: number, to: number): void {
    for (const reader = new BitReader(bytes, from); reader.position < to;) {
      const width = Math.min(24, to - reader.position);
      this.write(reader.read(width), width);
    }
  }

  /** Elias's gamma code, for a value from 1. */
  writeGamma(value: number): void {
    this.write(0, floorLog2(value));
    this.write(value, floorLog2(value) + 1);
  }

  /** Binary interpolative code for ascending values in [low, high): the middle one, then each half in its range. */
  writeAscending(values: Int32Array, low: number, high: number, from = 0, to = values.length): void {
    if (from === to) return;
    const middle = (from + to) >>> 1;
    this.writeBelow(values[middle] - low - (middle - from), high - low - (to - from) + 1);
    this.writeAscending(values, low, values[middle], from, middle);
    this.writeAscending(values, values[middle] + 1, high, middle + 1, to);
  }

  /** Truncated binary code. The short words go to the middle of the range, where a median tends to lie. */
  private writeBelow(value: number, limit: number): void {
    const width = floorLog2(limit);
    const short = (2 << width) - limit;
    const turned = (value + limit - ((limit - short) >>> 1)) % limit;
    if (turned < short) this.write(turned, width);
    else this.write(turned + short, width + 1);
  }
}

/** Reads what BitWriter wrote. Any bits decode to values in range, and there are zeros past the end. */
export class BitReader {
  constructor(
    private readonly bytes: Uint8Array,
    public position: number,
  ) {}

  /** At most 30 bits. */
  read(width: number): number {
    let value = 0;
    while (width > 0) {
      const left = 8 - (this.position & 7);
      const taken = Math.min(left, width);
      value = (value << taken) | ((this.bytes[this.position >>> 3] >>> (left - taken)) & ((1 << taken) - 1));
      this.position += taken;
      width -= taken;
    }
    return value;
  }

  readGamma(): number {
    let width = 0;
    while (width < 30 && this.read(1) === 0) width++;
    return (1 << width) + this.read(width);
  }

  /** `count` must not exceed `limit`. */
  readAscending(count: number, limit: number): Int32Array {
    const values = new Int32Array(count);
    this.fill(values, 0, limit, 0, count);
    return values;
  }

  private fill(values: Int32Array, low: number, high: number, from: number, to: number): void {
    if (from === to) return;
    const middle = (from + to) >>> 1;
    const value = low + (middle - from) + this.readBelow(high - low - (to - from) + 1);
    values[middle] = value;
    this.fill(values, low, value, from, middle);
    this.fill(values, value + 1, high, middle + 1, to);
  }

  private readBelow(limit: number): number {
    const width = floorLog2(limit);
    const short = (2 << width) - limit;
    const head = this.read(width);
    const turned = head < short ? head : head * 2 + this.read(1) - short;
    return (turned + ((limit - short) >>> 1)) % limit;
  }
}
