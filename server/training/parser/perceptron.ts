import { max, sum } from 'd3-array';
import { CLASS_BITS, CLASS_MASK, findSlot, MAX_WEIGHT, Weights, type Scorer } from '../../src/language/english/weights';
import type { Random } from '../../src/support/random';

export interface PerceptronOptions {
  maxFeatures: number;
  /** The chance that an update admits a new feature. Below 1, it keeps out most features that are seen only once. */
  admission: number;
  /** The share of features that each example goes without. */
  dropout: number;
}

/** A feature's averaged weights. */
export interface Row {
  key: number;
  classes: number[];
  weights: number[];
}

const MAX_ENTRIES = 2 ** (32 - CLASS_BITS);
const ABSENT_KEY = 1;

/** An averaged perceptron whose weights grow in the layout that the product reads. */
export class Perceptron implements Scorer {
  readonly unit = 1;
  private weights: Weights;
  /** For each entry, Σ change × time². Later weights count for more in the average. */
  private readonly history = new Float32Array(MAX_ENTRIES);
  private vacancies: number;
  private entryCount = 0;
  private time = 0;
  private salt = 1;

  constructor(
    private readonly options: PerceptronOptions,
    private readonly random: Random,
  ) {
    this.vacancies = options.maxFeatures;
    this.weights = new Weights(new Int32Array(options.maxFeatures * 4), new Int16Array(MAX_ENTRIES), 1);
  }

  nextExample(): void {
    this.time++;
    this.salt = (this.random() * 2 ** 32) | 1;
  }

  score(features: Int32Array, scores: Int32Array): void {
    for (let i = 0; i < features.length; i++) if (this.isDropped(features[i])) features[i] = ABSENT_KEY;
    this.weights.score(features, scores);
  }

  update(features: Int32Array, target: number, change: number): void {
    const { slots, entries } = this.weights;
    for (const key of features) {
      if (key === ABSENT_KEY || this.isDropped(key)) continue;
      const slot = findSlot(slots, key);
      if (slots[slot] === 0 && !this.admit(slot, key)) continue;
      const at = this.entryFor(slot + 1, target);
      if (at < 0 || Math.abs((entries[at] >> CLASS_BITS) + change) > MAX_WEIGHT) continue;
      entries[at] += change << CLASS_BITS;
      this.history[at] += change * this.time ** 2;
    }
  }

  /** The averaged weights that are at least `smallest` in size. */
  averaged(smallest: number): Row[] {
    const { slots, entries } = this.weights;
    const rows: Row[] = [];
    for (let slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot] === 0) continue;
      const row: Row = { key: slots[slot], classes: [], weights: [] };
      const start = slots[slot + 1] >>> CLASS_BITS;
      for (let at = start; at < start + (slots[slot + 1] & CLASS_MASK); at++) {
        const weight = (entries[at] >> CLASS_BITS) - this.history[at] / this.time ** 2;
        if (Math.abs(weight) < smallest) continue;
        row.classes.push(entries[at] & CLASS_MASK);
        row.weights.push(weight);
      }
      if (row.classes.length > 0) rows.push(row);
    }
    return rows;
  }

  /** From now on it has only these features, and learns to do without the others. */
  restrictTo(rows: readonly Row[]): void {
    const { slots, entries } = this.weights;
    const kept = new Int32Array(rows.length * 6);
    for (const { key } of rows) kept.set([key, slots[findSlot(slots, key) + 1]], findSlot(kept, key));
    this.weights = new Weights(kept, entries, 1);
    this.vacancies = 0;
  }

  private isDropped(key: number): boolean {
    return Math.imul(key, this.salt) >>> 0 < this.options.dropout * 2 ** 32;
  }

  private admit(slot: number, key: number): boolean {
    if (this.vacancies === 0 || this.random() >= this.options.admission) return false;
    this.weights.slots[slot] = key;
    this.weights.announce(key);
    this.vacancies--;
    return true;
  }

  /** Finds or adds a class's entry; -1 if there is no room. A row that is full moves to a place twice its size. */
  private entryFor(rowAt: number, target: number): number {
    const { slots, entries } = this.weights;
    let start = slots[rowAt] >>> CLASS_BITS;
    const length = slots[rowAt] & CLASS_MASK;
    for (let at = start; at < start + length; at++) if ((entries[at] & CLASS_MASK) === target) return at;
    if (length !== 1 && (length & (length - 1)) === 0) {
      const room = Math.max(2, length * 2);
      if (this.entryCount + room > MAX_ENTRIES) return -1;
      entries.copyWithin(this.entryCount, start, start + length);
      this.history.copyWithin(this.entryCount, start, start + length);
      start = this.entryCount;
      this.entryCount += room;
    }
    slots[rowAt] = (start << CLASS_BITS) | (length + 1);
    entries[start + length] = target;
    return start + length;
  }
}

const SLOTS_PER_FEATURE = 1.35;

export function heaviest(rows: readonly Row[], count: number): Row[] {
  const masses = Float64Array.from(rows, ({ weights }) => sum(weights, Math.abs));
  const order = Uint32Array.from(rows.keys()).sort((a, b) => masses[b] - masses[a] || a - b);
  return Array.from(order.subarray(0, count), (index) => rows[index]);
}

/** Rounds the weights to nine bits and packs them. Earlier rows are the quicker to find. */
export function compact(kept: readonly Row[]): Weights {
  const unit = MAX_WEIGHT / (max(kept, ({ weights }) => max(weights, Math.abs)) ?? 1);
  const slots = new Int32Array(Math.ceil(kept.length * SLOTS_PER_FEATURE + 1) * 2);
  const entries = new Int16Array(sum(kept, ({ classes }) => classes.length));
  let start = 0;
  for (const { key, classes, weights } of kept) {
    const slot = findSlot(slots, key);
    if (slot === slots.length - 2) continue;
    slots.set([key, (start << CLASS_BITS) | classes.length], slot);
    classes.forEach((target, i) => (entries[start++] = (Math.round(weights[i] * unit) << CLASS_BITS) | target));
  }
  return new Weights(slots, entries, unit);
}
