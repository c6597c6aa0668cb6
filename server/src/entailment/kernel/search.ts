// The maximum over correspondences in Eq. 6, by branch and bound on the edges that the terms need.
import { MAX_PLACEHOLDERS } from './compiled-pair';
import { columnOf, MAX_EDGES, MAX_TERMS, rowOf, type Terms } from './terms';

const MAX_STEPS = 2048;
/** Steps times terms. Only huge or repetitive trees reach it. */
const MAX_WORK = 2 ** 19;
/** A branch that could gain no more than rounding error is a tie. */
const TIE = 1e-13;

export class Search {
  /** Whether the last search was cut short, so that its value may be below the maximum. */
  wasCapped = false;
  /** If set, it receives the edges of the best correspondence. */
  onBest: ((edges: Uint16Array) => void) | null = null;

  private best = 0;
  private stepsLeft = 0;
  /** The normalisers of T's terms and of H's. */
  private readonly scales = new Float64Array(2);
  /** Π (1 + Δ) − 1 over the children seen so far; all zeros between passes. */
  private readonly growth = new Float64Array(MAX_TERMS);
  private readonly isForbidden = new Uint8Array(MAX_EDGES);
  /** Each term's value, split equally over its edges; all zeros between steps. */
  private readonly weight = new Float64Array(MAX_EDGES);
  /** A stack with the edges of weight above zero at each depth. */
  private readonly live = new Uint16Array(MAX_EDGES * (MAX_PLACEHOLDERS + 1));
  private liveEnd = 0;
  private readonly rowBest = new Float64Array(MAX_PLACEHOLDERS);
  private readonly columnBest = new Float64Array(MAX_PLACEHOLDERS);
  private readonly rowSize = new Uint8Array(MAX_PLACEHOLDERS);
  private readonly columnSize = new Uint8Array(MAX_PLACEHOLDERS);
  /** What `survey` found: the most that any correspondence takes of the weights, and the edge to branch on. */
  private reachable = 0;
  private contested = -1;

  constructor(private readonly terms: Terms) {}

  maximum(scaleT: number, scaleH: number): number {
    this.scales[0] = scaleT;
    this.scales[1] = scaleH;
    this.best = -1;
    this.wasCapped = false;
    this.stepsLeft = Math.min(MAX_STEPS, (MAX_WORK / (this.terms.count + 1)) | 0);
    this.explore(0);
    return this.best;
  }

  /** The sum where each placeholder corresponds to itself. */
  underIdentity(scaleT: number, scaleH: number): number {
    const { isForbidden } = this;
    isForbidden.fill(1);
    for (let a = 0; a < MAX_PLACEHOLDERS; a++) isForbidden[a * (MAX_PLACEHOLDERS + 1)] = 0;
    const value = this.maximum(scaleT, scaleH);
    isForbidden.fill(0);
    return value;
  }

  private explore(start: number): void {
    const { live, isForbidden } = this;
    const free = this.weigh(start);
    const end = this.liveEnd;
    this.survey(start, end);
    const bound = free + this.reachable;
    const edge = this.contested;
    if (bound <= this.best + TIE) return;
    if (edge < 0) {
      this.best = bound;
      this.onBest?.(live.subarray(start, end));
      return;
    }
    this.stepsLeft--;
    this.setRivals(edge, start, end, 1);
    this.explore(end);
    this.setRivals(edge, start, end, 0);
    if (bound <= this.best + TIE) return;
    if (this.stepsLeft < 0) {
      this.wasCapped = true;
      return;
    }
    isForbidden[edge] = 1;
    this.explore(start);
    isForbidden[edge] = 0;
  }

  /** Computes Δ with forbidden edges taken out. Fills `weight` and `live`, and returns the sum that needs no edge. */
  private weigh(start: number): number {
    const { growth, isForbidden, weight, live, scales } = this;
    const { count, lambda, side, parent, needsAt, needs } = this.terms;
    let free = 0;
    let end = start;
    nextTerm: for (let term = count - 1; term >= 0; term--) {
      const delta = lambda * (1 + growth[term]);
      growth[term] = 0;
      const from = needsAt[term];
      const to = needsAt[term + 1];
      for (let i = from; i < to; i++) if (isForbidden[needs[i]] !== 0) continue nextTerm;
      const above = parent[term];
      if (above >= 0) growth[above] += (1 + growth[above]) * delta;
      const value = delta * scales[side[term]];
      if (from === to) free += value;
      else if (value > 0) {
        const share = value / (to - from);
        for (let i = from; i < to; i++) {
          const edge = needs[i];
          if (weight[edge] === 0) live[end++] = edge;
          weight[edge] += share;
        }
      }
    }
    this.liveEnd = end;
    return free;
  }

  /** A correspondence takes at most one edge of a row or column, so it gains at most min(Σ_a max_b, Σ_b max_a). */
  private survey(start: number, end: number): void {
    const { live, weight, rowBest, columnBest, rowSize, columnSize } = this;
    for (let i = start; i < end; i++) {
      const edge = live[i];
      const row = rowOf(edge);
      const column = columnOf(edge);
      if (weight[edge] > rowBest[row]) rowBest[row] = weight[edge];
      if (weight[edge] > columnBest[column]) columnBest[column] = weight[edge];
      rowSize[row]++;
      columnSize[column]++;
    }
    let byRows = 0;
    let byColumns = 0;
    let heaviest = 0;
    let contested = -1;
    for (let i = start; i < end; i++) {
      const edge = live[i];
      const row = rowOf(edge);
      const column = columnOf(edge);
      if (weight[edge] > heaviest && rowSize[row] + columnSize[column] > 2) {
        heaviest = weight[edge];
        contested = edge;
      }
      byRows += rowBest[row];
      byColumns += columnBest[column];
      rowBest[row] = columnBest[column] = weight[edge] = 0;
    }
    for (let i = start; i < end; i++) rowSize[rowOf(live[i])] = columnSize[columnOf(live[i])] = 0;
    this.reachable = Math.min(byRows, byColumns);
    this.contested = contested;
  }

  /** Forbids or allows the live edges that share a placeholder with `edge`. */
  private setRivals(edge: number, start: number, end: number, forbidden: number): void {
    const { live, isForbidden } = this;
    for (let i = start; i < end; i++) {
      const rival = live[i];
      if ((rowOf(rival) === rowOf(edge)) !== (columnOf(rival) === columnOf(edge))) isForbidden[rival] = forbidden;
    }
  }
}
