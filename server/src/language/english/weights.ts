import { damagedFile, type Container, type Sections } from '../../support/container';

/** A linear model over hashed features. */
export interface Scorer {
  /** The score that one perceptron update is worth. */
  readonly unit: number;
  /** Overwrites `scores`, which has room for MAX_CLASSES. */
  score(features: Int32Array, scores: Int32Array): void;
}

export const CLASS_BITS = 7;
export const MAX_CLASSES = 128;
export const CLASS_MASK = 127;
export const MAX_WEIGHT = 255;

const homeSlot = (slots: Int32Array, key: number): number => (((key >>> 0) * (slots.length >>> 1) * 2 ** -32) | 0) << 1;

/** Where a feature's key is in `slots`, or the empty slot where it would go. */
export function findSlot(slots: Int32Array, key: number): number {
  let at = homeSlot(slots, key);
  while (slots[at] !== key && slots[at] !== 0) {
    at += 2;
    if (at === slots.length) at = 0;
  }
  return at;
}

const MAX_FEATURES = 128;
const present = new Int32Array(MAX_FEATURES);
const rows = new Int32Array(MAX_FEATURES);
/** Never read. Loading into it early lets cache misses overlap. */
const prefetched = new Int32Array(MAX_FEATURES);

/** Sparse rows of 9-bit weights, one row for each feature, searched in their stored form. */
export class Weights implements Scorer {
  /** A Bloom filter of the keys. Half of all features are absent, and searching for those costs the most. */
  private readonly filter = new Int32Array(2 ** 17);

  constructor(
    /** Open addressing over pairs: a feature's key, then its row as start << 7 | length. */
    readonly slots: Int32Array,
    /** weight << 7 | class. */
    readonly entries: Int16Array,
    readonly unit: number,
  ) {
    for (let at = 0; at < slots.length; at += 2) this.announce(slots[at]);
  }

  static read(container: Container, name: string): Weights {
    const slots = container.section(`${name}.slots`, 'Int32Array');
    const [unit] = container.section(`${name}.unit`, 'Float64Array');
    // A search ends at an empty slot, and the last one is kept so.
    if (slots.length % 2 !== 0 || slots.at(-2) !== 0 || !(unit > 0)) throw damagedFile();
    return new Weights(slots, container.section(`${name}.entries`, 'Int16Array'), unit);
  }

  sections(name: string): Sections {
    const { slots, entries, unit } = this;
    return { [`${name}.slots`]: slots, [`${name}.entries`]: entries, [`${name}.unit`]: Float64Array.of(unit) };
  }

  /** Must follow any key's being written to `slots`. */
  announce(key: number): void {
    this.filter[key >>> 15] |= (1 << (key >>> 10)) | (1 << (key >>> 5));
  }

  score(features: Int32Array, scores: Int32Array): void {
    const { entries } = this;
    const count = this.findRows(features);
    scores.fill(0);
    for (let i = 0; i < count; i++) {
      const start = rows[i] >>> CLASS_BITS;
      for (let at = start, end = start + (rows[i] & CLASS_MASK); at < end; at++) {
        const entry = entries[at];
        scores[entry & CLASS_MASK] += entry >> CLASS_BITS;
      }
    }
  }

  /** Fills `rows`, and says how far. */
  private findRows(features: Int32Array): number {
    const { filter, slots, entries } = this;
    let count = 0;
    for (let i = 0; i < features.length; i++) {
      const key = features[i];
      const bits = filter[key >>> 15];
      present[count] = key;
      count += (bits >>> (key >>> 10)) & (bits >>> (key >>> 5)) & 1;
    }
    for (let i = 0; i < count; i++) prefetched[i] = slots[homeSlot(slots, present[i])];
    for (let i = 0; i < count; i++) {
      rows[i] = slots[findSlot(slots, present[i]) + 1];
      prefetched[i] = entries[rows[i] >>> CLASS_BITS];
    }
    return count;
  }
}
