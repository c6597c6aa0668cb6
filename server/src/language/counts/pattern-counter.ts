import { mixHash } from '../../support/hash';

/** Counts patterns that share their first word. One word's patterns at a time keep the hash table small. */
export class PatternCounter {
  /** For each place of the last count, the first of the places with the same pattern. */
  readonly first: Int32Array;
  private readonly counts: Int32Array;
  /** Open addressing; a slot holds a place plus one, or 0. */
  private readonly slots: Int32Array;

  constructor(
    private readonly tokens: Int32Array,
    mostPositions: number,
  ) {
    this.first = new Int32Array(mostPositions);
    this.counts = new Int32Array(mostPositions);
    this.slots = new Int32Array(slotsFor(mostPositions));
  }

  /** A pattern is the words at `offsets` from a position. A place is an index into `positions`. */
  count(positions: Int32Array, offsets: number[]): void {
    const { tokens, slots, first, counts } = this;
    const mask = slotsFor(positions.length) - 1;
    slots.fill(0, 0, mask + 1);
    for (let place = 0; place < positions.length; place++) {
      const at = positions[place];
      let hash = 0;
      for (let i = 0; i < offsets.length; i++) hash = mixHash(hash, tokens[at + offsets[i]]);
      let slot = hash & mask;
      while (slots[slot] !== 0 && !this.agree(at, positions[slots[slot] - 1], offsets)) slot = (slot + 1) & mask;
      slots[slot] ||= place + 1;
      counts[place] = 0;
      first[place] = slots[slot] - 1;
      counts[first[place]]++;
    }
  }

  frequency(place: number): number {
    return this.counts[this.first[place]];
  }

  private agree(a: number, b: number, offsets: number[]): boolean {
    for (let i = 0; i < offsets.length; i++) {
      if (this.tokens[a + offsets[i]] !== this.tokens[b + offsets[i]]) return false;
    }
    return true;
  }
}

/** A power of two, at least twice the count. */
const slotsFor = (count: number): number => 2 << (32 - Math.clz32(count));
