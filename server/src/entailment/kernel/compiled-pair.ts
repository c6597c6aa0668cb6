/** A larger tree is compared by its top nodes. The limit bounds the kernel's time, and keeps Δ ≤ 2^500 finite. */
export const MAX_NODES = 500;
/** Placeholders are numbered from 1, so that a set of them is one 32-bit word. Any beyond this many count as none. */
export const MAX_PLACEHOLDERS = 31;
export const NO_PLACEHOLDER = 0;
/** A node has two slots, or one for itself and at most one for each child. */
export const MAX_SLOTS = 3 * MAX_NODES;

/** T and H as the kernel reads them. A parent comes before its children, and open-class words come last. */
export interface CompiledPair {
  /**
   * A hash of each node's production, with its placeholders renumbered by first occurrence, so that equal keys mean
   * "equal under some correspondence". The lowest bit is the side: 0 for T, 1 for H.
   */
  keys: Int32Array;
  /** Each node's parent, and its position among the parent's children; −1 for a root. */
  parents: Int16Array;
  positions: Int16Array;
  /**
   * Node i's production has the distinct placeholders `slots[slotsAt[i]]` up to `slots[slotsAt[i + 1]]`. One, or
   * NO_PLACEHOLDER, is written twice: loops that nearly always run twice are far faster than unpredictable ones.
   */
  slotsAt: Int16Array;
  slots: Uint8Array;
  /** 1 / √K_T(T, T), and the same for H. */
  scaleT: number;
  scaleH: number;
  lambda: number;
  /** How many nodes come before the open-class words. */
  closedCount: number;
  /** For printing rules, a line a node: its placeholder as given, a blank and its word. A model does not store it. */
  display: string;
}

/** The same trees, in which no open-class word matches anything or can be read back. */
export function withoutOpenWords(pair: CompiledPair): CompiledPair {
  const { keys, parents, positions, slotsAt, slots, closedCount } = pair;
  return {
    ...pair,
    keys: keys.subarray(0, closedCount),
    parents: parents.subarray(0, closedCount),
    positions: positions.subarray(0, closedCount),
    slotsAt: slotsAt.subarray(0, closedCount + 1),
    slots: slots.subarray(0, slotsAt[closedCount]),
    display: '',
  };
}

/** Whether trees from a file are safe for the kernel, which trusts every index in them. */
export function isWellFormed({ keys, parents, positions, slotsAt, slots, scaleT, scaleH }: CompiledPair): boolean {
  if (slotsAt[0] !== 0 || slotsAt[keys.length] !== slots.length || !(scaleT > 0 && scaleH > 0)) return false;
  const nodesOfSide = [0, 0];
  const slotsOfSide = [0, 0];
  const places = new Set<number>();
  for (let node = 0; node < keys.length; node++) {
    const parent = parents[node];
    const position = positions[node];
    const isPlaced =
      parent < 0 ? position < 0 : position >= 0 && parent < node && !places.has((parent << 16) | position);
    if (!isPlaced || slotsAt[node + 1] - slotsAt[node] < 2) return false;
    places.add((parent << 16) | position);
    nodesOfSide[keys[node] & 1]++;
    slotsOfSide[keys[node] & 1] += slotsAt[node + 1] - slotsAt[node];
  }
  const fits = Math.max(...nodesOfSide) <= MAX_NODES && Math.max(...slotsOfSide) <= MAX_SLOTS;
  return fits && slots.every((slot) => slot <= MAX_PLACEHOLDERS);
}
