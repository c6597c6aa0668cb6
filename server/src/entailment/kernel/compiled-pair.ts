/** A larger tree is compared by its top nodes. The limit bounds the kernel's time, and keeps Δ ≤ 2^500 finite. */
export const MAX_NODES = 500;
/** Placeholders beyond this many count as none. */
export const MAX_PLACEHOLDERS = 64;

// The fields of a node's record.
/** −1 for a root. */
export const PARENT = 0;
/** Among the parent's children; −1 for a root. */
export const POSITION = 1;
/** Numbered from 0; −1 for none. */
export const PLACEHOLDER = 2;
/** The node's run in `slots` starts where the previous node's ends. */
export const SLOTS_END = 3;
export const RECORD_SIZE = 4;

/** T and H as the kernel reads them. A parent comes before its children, and open-class words come last. */
export interface CompiledPair {
  /**
   * A hash of each node's production, with its placeholders renumbered by first occurrence, so that equal keys mean
   * "equal under some correspondence". The lowest bit is the side: 0 for T, 1 for H.
   */
  keys: Int32Array;
  records: Int16Array;
  /** The distinct placeholders of each production, in order of first occurrence. */
  slots: Int16Array;
  /** 1 / √K_T(T, T), and the same for H. */
  scaleT: number;
  scaleH: number;
  lambda: number;
  /** How many nodes come before the open-class words. */
  closedCount: number;
  /** Each node's word, a line each, for printing rules. A model does not store them. */
  words: string;
}

export const slotsStart = (records: Int16Array, node: number): number =>
  node === 0 ? 0 : records[(node - 1) * RECORD_SIZE + SLOTS_END];

/** The same trees, in which no open-class word matches anything or can be read back. */
export function withoutOpenWords(pair: CompiledPair): CompiledPair {
  const { keys, records, slots, closedCount } = pair;
  return {
    ...pair,
    keys: keys.subarray(0, closedCount),
    records: records.subarray(0, closedCount * RECORD_SIZE),
    slots: slots.subarray(0, slotsStart(records, closedCount)),
    words: '',
  };
}

/** Whether trees from a file are safe for the kernel, which trusts every index in them. */
export function isWellFormed({ keys, records, slots, scaleT, scaleH }: CompiledPair): boolean {
  if (records.length !== keys.length * RECORD_SIZE || slotsStart(records, keys.length) !== slots.length) return false;
  if (!(scaleT > 0 && scaleH > 0) || slots.some((slot) => slot < 0 || slot >= MAX_PLACEHOLDERS)) return false;
  const nodesOfSide = [0, 0];
  const slotsOfSide = [0, 0];
  const places = new Set<number>();
  for (let node = 0; node < keys.length; node++) {
    const parent = records[node * RECORD_SIZE + PARENT];
    const position = records[node * RECORD_SIZE + POSITION];
    const slotCount = slotsStart(records, node + 1) - slotsStart(records, node);
    if (slotCount < 0 || parent >= node || parent < 0 !== position < 0) return false;
    if (parent >= 0 && places.size === places.add(parent * 2 ** 16 + position).size) return false;
    nodesOfSide[keys[node] & 1]++;
    slotsOfSide[keys[node] & 1] += slotCount;
  }
  return Math.max(...nodesOfSide) <= MAX_NODES && Math.max(...slotsOfSide) <= 2 * MAX_NODES;
}
