// The maximum over correspondences in Eq. 6, by branch and bound on the edges that the terms need. Edges form a
// 32 × 32 grid, and a correspondence holds at most one edge of each row and of each column.
import type { CompiledPair } from './compiled-pair';
import { createTerms, MAX_TERMS } from './terms';

const SIDE = 32;
const MAX_STEPS = 2048;
/** Steps times terms. Only huge or repetitive trees reach it. */
const MAX_WORK = 2 ** 19;
/** A branch that could gain no more than rounding error is a tie. */
const TIE = 1e-13;

export interface Search {
  /** `onBest` is given each correspondence that is the best so far. */
  maximum: (a: CompiledPair, b: CompiledPair, onBest?: (correspondence: Map<number, number>) => void) => number;
  /** Whether the last search was cut short, so that its value may be below the maximum. */
  wasCapped: () => boolean;
  /** K_T(T, T) and K_T(H, H), not normalised, where each placeholder corresponds to itself. */
  selfKernel: (pair: CompiledPair) => { t: number; h: number };
}

export function createSearch(): Search {
  const { match, side, parent, needsEnd, needs } = createTerms();
  const rowOf = (edge: number): number => edge >> 5;
  const columnOf = (edge: number): number => edge & 31;

  // Fractions that change are kept in a typed array, since V8 would allocate each new value of a variable.
  const [SCALE_T, SCALE_H, LAMBDA, BOUND, BEST] = [0, 1, 2, 3, 4];
  const values = new Float64Array(5);
  /** Π (1 + Δ) − 1 over the children seen so far; all zeros between passes. */
  const growth = new Float64Array(MAX_TERMS + 1);
  const isForbidden = new Uint8Array(SIDE ** 2);
  /** A stack of the edges that some term still needs, with a run for each depth. */
  const live = new Uint16Array(SIDE ** 3 + SIDE ** 2);
  const isLive = new Uint8Array(SIDE ** 2);
  /** Each term's value, split equally over its edges; all zeros between steps. */
  const weight = new Float64Array(SIDE ** 2);
  const rowBest = new Float64Array(SIDE);
  const columnBest = new Float64Array(SIDE);
  let termCount = 0;
  let stepsLeft = 0;
  let capped = false;
  let report: Parameters<Search['maximum']>[2];

  function maximum(a: CompiledPair, b: CompiledPair, onBest?: typeof report): number {
    termCount = match(a, b);
    values[LAMBDA] = a.lambda;
    report = onBest;
    return search(a.scaleT * b.scaleT, a.scaleH * b.scaleH);
  }

  function search(scaleT: number, scaleH: number): number {
    values[SCALE_T] = scaleT;
    values[SCALE_H] = scaleH;
    values[BEST] = -1;
    stepsLeft = termCount * MAX_STEPS < MAX_WORK ? MAX_STEPS : (MAX_WORK / termCount) | 0;
    capped = false;
    explore(0);
    return values[BEST];
  }

  function selfKernel(pair: CompiledPair): { t: number; h: number } {
    termCount = match(pair, pair);
    values[LAMBDA] = pair.lambda;
    report = undefined;
    isForbidden.fill(1);
    for (let a = 0; a < SIDE; a++) isForbidden[a * SIDE + a] = 0;
    const sums = { t: search(1, 0), h: search(0, 1) };
    isForbidden.fill(0);
    return sums;
  }

  function explore(start: number): void {
    const end = weigh(start);
    const edge = findBound(start, end);
    const bound = values[BOUND];
    if (bound <= values[BEST] + TIE) return;
    if (edge < 0) {
      values[BEST] = bound;
      report?.(new Map(Array.from(live.subarray(start, end), (held) => [rowOf(held), columnOf(held)])));
      return;
    }
    stepsLeft--;
    setRivals(edge, start, end, 1);
    explore(end);
    setRivals(edge, start, end, 0);
    if (bound <= values[BEST] + TIE) return;
    capped = stepsLeft < 0;
    if (capped) return;
    isForbidden[edge] = 1;
    explore(start);
    isForbidden[edge] = 0;
  }

  /** Computes Δ without the terms that need a forbidden edge. Fills `weight` and `live`, and returns the run's end. */
  function weigh(start: number): number {
    const lambda = values[LAMBDA];
    let end = start;
    for (let term = termCount; term > 0; term--) {
      const delta = lambda + lambda * growth[term];
      growth[term] = 0;
      const from = needsEnd[term - 1];
      const to = needsEnd[term];
      let isDead = isForbidden[needs[from]] | isForbidden[needs[from + 1]];
      for (let i = from + 2; i < to; i++) isDead |= isForbidden[needs[i]];
      if (isDead !== 0) continue;
      const above = parent[term];
      growth[above] += (1 + growth[above]) * delta;
      growth[0] = 0;
      const share = (delta * values[side[term]]) / (to - from);
      end = addWeight(needs[from + 1], share, addWeight(needs[from], share, end));
      for (let i = from + 2; i < to; i++) end = addWeight(needs[i], share, end);
    }
    return end;
  }

  function addWeight(edge: number, share: number, end: number): number {
    const isNew = 1 - isLive[edge];
    live[end] = edge;
    isLive[edge] = 1;
    weight[edge] += share;
    return end + isNew;
  }

  /**
   * The bound is the weight of the edges that have no rival, plus min(Σ_a max_b, Σ_b max_a) over the others.
   * Returns the heaviest of those others, or −1 if there are none, and then the bound is attained.
   */
  function findBound(start: number, end: number): number {
    let rows = 0;
    let columns = 0;
    let sharedRows = 0;
    let sharedColumns = 0;
    for (let i = start; i < end; i++) {
      const row = rowOf(live[i]);
      const column = columnOf(live[i]);
      sharedRows |= rows & (1 << row);
      sharedColumns |= columns & (1 << column);
      rows |= 1 << row;
      columns |= 1 << column;
      rowBest[row] = columnBest[column] = 0;
    }
    let byRows = 0;
    let byColumns = 0;
    let heaviest = -1;
    let contested = -1;
    for (let i = start; i < end; i++) {
      const edge = live[i];
      const row = rowOf(edge);
      const column = columnOf(edge);
      const value = weight[edge];
      weight[edge] = isLive[edge] = 0;
      const rowGain = positivePart(value - rowBest[row]);
      const columnGain = positivePart(value - columnBest[column]);
      rowBest[row] += rowGain;
      columnBest[column] += columnGain;
      byRows += rowGain;
      byColumns += columnGain;
      if ((((sharedRows >> row) | (sharedColumns >> column)) & 1) !== 0 && value > heaviest) {
        heaviest = value;
        contested = edge;
      }
    }
    values[BOUND] = Math.min(byRows, byColumns);
    return contested;
  }

  const positivePart = (value: number): number => (value + Math.abs(value)) / 2;

  /** Forbids or allows the live edges that share a placeholder with `edge`. */
  function setRivals(edge: number, start: number, end: number, forbidden: number): void {
    for (let i = start; i < end; i++) {
      const rival = live[i];
      isForbidden[rival] =
        forbidden & (Number(rowOf(rival) === rowOf(edge)) ^ Number(columnOf(rival) === columnOf(edge)));
    }
  }

  return { maximum, selfKernel, wasCapped: () => capped };
}
