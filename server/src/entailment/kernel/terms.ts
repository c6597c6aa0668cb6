// K_s as a sum of terms. A term is two nodes with equal productions. It counts only if the correspondence holds all
// the edges that it needs, where the edge from placeholder a to placeholder b is the number 32a + b.
//
// Here and in the search, the working arrays are constants of a closure that is made once. V8 then compiles their
// addresses and lengths into the code, which makes it much faster than with fields of a class.
import { MAX_NODES, MAX_SLOTS, type CompiledPair } from './compiled-pair';

export const MAX_TERMS = 2 * MAX_NODES ** 2;

/** The terms of the last match, numbered from 1, each after its parents' term. */
export interface Terms {
  /** Returns how many terms there are. */
  match: (a: CompiledPair, b: CompiledPair) => number;
  /** 0 for T, 1 for H. */
  side: Uint8Array;
  /** The term whose Δ this one multiplies, or 0. */
  parent: Int32Array;
  /** Term i needs the edges `needs[needsEnd[i - 1]]` up to `needs[needsEnd[i]]`, which are at least two. */
  needsEnd: Int32Array;
  needs: Uint16Array;
}

export function createTerms(): Terms {
  const TABLE_MASK = 4095;
  const side = new Uint8Array(MAX_TERMS + 1);
  const parent = new Int32Array(MAX_TERMS + 1);
  const needsEnd = new Int32Array(MAX_TERMS + 1);
  const needs = new Uint16Array(2 * MAX_NODES * MAX_SLOTS);

  // A copy of the first pair, with its nodes listed by key. It is kept, since one pair is usually held against many.
  let indexed: CompiledPair | null = null;
  const keysA = new Int32Array(2 * MAX_NODES);
  const parentsA = new Int16Array(2 * MAX_NODES);
  const positionsA = new Int16Array(2 * MAX_NODES);
  const slotsAtA = new Int16Array(2 * MAX_NODES + 1);
  const slotsA = new Uint8Array(2 * MAX_SLOTS);
  const table = new Int16Array(TABLE_MASK + 1);
  const nextAlike = new Int16Array(2 * MAX_NODES);
  /** How many nodes follow a node in `nextAlike`. */
  const alikeAfter = new Int16Array(2 * MAX_NODES);

  /** The second pair's nodes that may have a match, and the last term of each. */
  const candidates = new Int16Array(2 * MAX_NODES + 1);
  const lastTerm = new Int32Array(2 * MAX_NODES);

  function match(a: CompiledPair, { keys, parents, positions, slotsAt, slots }: CompiledPair): number {
    if (a !== indexed) index(a);
    let count = 0;
    let needCount = 0;
    for (let next = 0, end = findCandidates(keys); next < end; next++) {
      const y = candidates[next];
      const key = keys[y];
      const parentY = parents[y];
      const position = positions[y];
      const from = slotsAt[y];
      const slotCount = slotsAt[y + 1] - from;
      const first = slots[from];
      const second = slots[from + 1];
      for (let x = table[slotOf(key)]; x >= 0; x = nextAlike[x]) {
        const parentX = parentsA[x];
        const isSameChild =
          position >= 0 && parentX >= 0 && keysA[parentX] === keys[parentY] && position === positionsA[x];
        parent[++count] = isSameChild ? lastTerm[parentY] - alikeAfter[parentX] : 0;
        side[count] = key & 1;
        const at = slotsAtA[x];
        needs[needCount++] = (slotsA[at] << 5) | first;
        needs[needCount++] = (slotsA[at + 1] << 5) | second;
        for (let i = 2; i < slotCount && at + i < slotsAtA[x + 1]; i++) {
          needs[needCount++] = (slotsA[at + i] << 5) | slots[from + i];
        }
        needsEnd[count] = needCount;
      }
      lastTerm[y] = count;
    }
    return count;
  }

  /** Most nodes match nothing. They are passed over without a branch, which the processor would often mispredict. */
  function findCandidates(keys: Int32Array): number {
    let count = 0;
    for (let y = 0; y < keys.length; y++) {
      candidates[count] = y;
      count += ~table[keys[y] & TABLE_MASK] >>> 31;
    }
    return count;
  }

  function index(pair: CompiledPair): void {
    keysA.set(pair.keys);
    parentsA.set(pair.parents);
    positionsA.set(pair.positions);
    slotsAtA.set(pair.slotsAt);
    slotsA.set(pair.slots);
    table.fill(-1);
    for (let x = 0; x < pair.keys.length; x++) {
      const slot = slotOf(keysA[x]);
      nextAlike[x] = table[slot];
      alikeAfter[x] = table[slot] < 0 ? 0 : alikeAfter[table[slot]] + 1;
      table[slot] = x;
    }
    indexed = pair;
  }

  /** Open addressing: the slot that holds a node with this key, or else an empty one. */
  function slotOf(key: number): number {
    let slot = key & TABLE_MASK;
    while (table[slot] >= 0 && keysA[table[slot]] !== key) slot = (slot + 1) & TABLE_MASK;
    return slot;
  }

  return { match, side, parent, needsEnd, needs };
}
