// K_s as a sum of terms. A term is two nodes with equal productions; it counts only if the correspondence holds all
// the edges (placeholder a ↔ placeholder b) that it needs.
import {
  MAX_NODES,
  MAX_PLACEHOLDERS,
  PARENT,
  POSITION,
  RECORD_SIZE,
  SLOTS_END,
  slotsStart,
  type CompiledPair,
} from './compiled-pair';

export const MAX_TERMS = 2 * MAX_NODES ** 2;
export const MAX_EDGES = MAX_PLACEHOLDERS ** 2;
const TABLE_MASK = 4095;

const edgeOf = (a: number, b: number): number => a * MAX_PLACEHOLDERS + b;
export const rowOf = (edge: number): number => (edge / MAX_PLACEHOLDERS) | 0;
export const columnOf = (edge: number): number => edge % MAX_PLACEHOLDERS;

/** The terms of two pairs, each after its parents' term. The arrays are reused, so a match allocates nothing. */
export class Terms {
  count = 0;
  lambda = 0;
  /** 0 for T, 1 for H. */
  readonly side = new Uint8Array(MAX_TERMS);
  /** The term whose Δ this one multiplies, or −1. */
  readonly parent = new Int32Array(MAX_TERMS);
  /** Term i needs the edges `needs[needsAt[i]]` up to `needs[needsAt[i + 1]]`. */
  readonly needsAt = new Int32Array(MAX_TERMS + 1);
  readonly needs = new Uint16Array(2 * MAX_TERMS);

  // The first pair's nodes by key. They are kept between matches, since one pair is usually held against many.
  private indexed: CompiledPair | null = null;
  private readonly table = new Int16Array(TABLE_MASK + 1);
  private readonly nextAlike = new Int16Array(2 * MAX_NODES);
  /** How many nodes with its key follow a node in `nextAlike`. */
  private readonly alikeAfter = new Int16Array(2 * MAX_NODES);
  /** The last term of each node of the second pair. */
  private readonly lastTerm = new Int32Array(2 * MAX_NODES);

  match(a: CompiledPair, b: CompiledPair): void {
    if (a !== this.indexed) this.index(a);
    const { side, parent, needsAt, needs, table, nextAlike, alikeAfter, lastTerm } = this;
    const { keys: keysA, records: recordsA, slots: slotsA } = a;
    const { keys: keysB, records: recordsB, slots: slotsB } = b;
    let count = 0;
    let needCount = 0;
    for (let y = 0; y < keysB.length; y++) {
      const key = keysB[y];
      let x = table[slotOf(table, keysA, key)];
      if (x < 0) continue;
      const parentY = recordsB[y * RECORD_SIZE + PARENT];
      const position = recordsB[y * RECORD_SIZE + POSITION];
      const startY = slotsStart(recordsB, y);
      const endY = recordsB[y * RECORD_SIZE + SLOTS_END];
      do {
        const parentX = recordsA[x * RECORD_SIZE + PARENT];
        const isSameChild =
          position === recordsA[x * RECORD_SIZE + POSITION] && position >= 0 && keysA[parentX] === keysB[parentY];
        parent[count] = isSameChild ? lastTerm[parentY] - alikeAfter[parentX] : -1;
        side[count] = key & 1;
        const endX = recordsA[x * RECORD_SIZE + SLOTS_END];
        for (let i = slotsStart(recordsA, x), j = startY; j < endY && i < endX; i++, j++) {
          needs[needCount++] = edgeOf(slotsA[i], slotsB[j]);
        }
        needsAt[++count] = needCount;
        x = nextAlike[x];
      } while (x >= 0);
      lastTerm[y] = count - 1;
    }
    this.count = count;
    this.lambda = a.lambda;
  }

  private index(pair: CompiledPair): void {
    const { table, nextAlike, alikeAfter } = this;
    table.fill(-1);
    for (let x = 0; x < pair.keys.length; x++) {
      const slot = slotOf(table, pair.keys, pair.keys[x]);
      nextAlike[x] = table[slot];
      alikeAfter[x] = table[slot] < 0 ? 0 : alikeAfter[table[slot]] + 1;
      table[slot] = x;
    }
    this.indexed = pair;
  }
}

/** Open addressing: the slot that holds a node with this key, or else an empty one. */
function slotOf(table: Int16Array, keys: Int32Array, key: number): number {
  let slot = key & TABLE_MASK;
  while (table[slot] >= 0 && keys[table[slot]] !== key) slot = (slot + 1) & TABLE_MASK;
  return slot;
}
