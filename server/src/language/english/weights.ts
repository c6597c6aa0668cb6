import { damagedFile, type Container, type Sections } from '../../support/container';

/** A linear model over hashed features. */
export interface Scorer {
  /** The score that one perceptron update is worth. */
  readonly unit: number;
  /** Overwrites `scores`, which has room for MAX_CLASSES. */
  score(features: Int32Array, scores: Int32Array): void;
}

export const CLASS_BITS = 7;
export const MAX_CLASSES = 1 << CLASS_BITS;
export const CLASS_MASK = MAX_CLASSES - 1;
export const MAX_WEIGHT = 255;

/** Where a feature's key is in `slots`, or the empty slot where it would go. */
export function findSlot(slots: Int32Array, key: number): number {
  let at = (((key >>> 0) * (slots.length >>> 1) * 2 ** -32) | 0) << 1;
  while (slots[at] !== key && slots[at] !== 0) {
    at += 2;
    if (at === slots.length) at = 0;
  }
  return at;
}

const rows = new Int32Array(256);

/** Sparse rows of 9-bit weights, one row for each feature, searched in their stored form. */
export class Weights implements Scorer {
  constructor(
    /** Open addressing over pairs: a feature's key, then its row as start << 7 | length. */
    readonly slots: Int32Array,
    /** weight << 7 | class. */
    readonly entries: Int16Array,
    readonly unit: number,
  ) {}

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

  score(features: Int32Array, scores: Int32Array): void {
    const { slots, entries } = this;
    scores.fill(0);
    // All rows are found before any is read, so that their cache misses overlap.
    for (let i = 0; i < features.length; i++) rows[i] = slots[findSlot(slots, features[i]) + 1];
    for (let i = 0; i < features.length; i++) {
      const start = rows[i] >>> 7;
      for (let at = start, end = start + (rows[i] & 127); at < end; at++) {
        const entry = entries[at];
        scores[entry & 127] += entry >> 7;
      }
    }
  }
}
