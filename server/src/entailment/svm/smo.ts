// SMO with second-order working-set selection (Fan, Chen and Lin 2005), written in β = yα:
//   maximise Σ βᵢ·targetᵢ − ½ Σ βᵢβⱼKᵢⱼ  subject to  Σ βᵢ = 0  and  lowerᵢ ≤ βᵢ ≤ upperᵢ.
// A plain SVM has targetᵢ = yᵢ. One on top of a prior f₀ has yᵢ − f₀(xᵢ), which is the linear term 1 − yᵢf₀(xᵢ).
import type { Steps } from '../steps';

/** Stands in for a curvature that is not positive, which an indefinite kernel can give. */
const TAU = 1e-12;
const MAX_ITERATIONS_PER_EXAMPLE = 200;
const ITERATIONS_PER_STEP = 128;

/** A symmetric matrix by rows. A row may be longer than the matrix is wide. */
export type Gram = readonly Float32Array[];

/** One SVM's dual over a Gram matrix. It keeps its solution, so that solving again after a change is a warm start. */
export class Dual {
  readonly beta: Float64Array;
  /** targetᵢ − Σ βⱼKᵢⱼ, also for examples of cost 0, which are thereby held out. */
  readonly residual: Float64Array;
  private readonly lower: Float64Array;
  private readonly upper: Float64Array;

  constructor(
    private readonly gram: Gram,
    capacity = gram.length,
  ) {
    [this.beta, this.residual, this.lower, this.upper] = [0, 1, 2, 3].map(() => new Float64Array(capacity));
  }

  /** Enters example i, whose β must be 0 and whose row must be in the matrix. */
  setTarget(i: number, target: number): void {
    this.residual[i] = target - this.output(this.gram[i]);
  }

  /** Σ βⱼKⱼ for one row of kernel values: the decision value, less the bias and the prior. */
  output(row: Float32Array): number {
    const { beta } = this;
    let sum = 0;
    for (let j = 0; j < this.gram.length; j++) sum += beta[j] * row[j];
    return sum;
  }

  /** If βᵢ is left outside the bounds it moves to the nearest, and example `balance` takes up the difference. */
  setBounds(i: number, lower: number, upper: number, balance = i): void {
    this.lower[i] = lower;
    this.upper[i] = upper;
    const inside = Math.min(upper, Math.max(lower, this.beta[i]));
    if (inside === this.beta[i]) return;
    this.move(i, balance, inside - this.beta[i]);
    this.beta[i] = inside;
  }

  /** Every step raises the objective, so it ends on an indefinite matrix too, at a local optimum. */
  *solve(tolerance: number): Steps {
    const { gram, beta, residual, lower, upper } = this;
    const diagonal = Float64Array.from(gram, (row, i) => row[i]);
    for (let left = MAX_ITERATIONS_PER_EXAMPLE * (gram.length + 100); left > 0; left--) {
      const i = this.mostViolating();
      const j = i < 0 ? -1 : this.bestPartner(i, diagonal, tolerance);
      if (j < 0) return;
      const curvature = Math.max(TAU, diagonal[i] + diagonal[j] - 2 * gram[i][j]);
      const roomI = upper[i] - beta[i];
      const roomJ = beta[j] - lower[j];
      const step = Math.min((residual[i] - residual[j]) / curvature, roomI, roomJ);
      this.move(i, j, step);
      if (step === roomI) beta[i] = upper[i];
      if (step === roomJ) beta[j] = lower[j];
      if (left % ITERATIONS_PER_STEP === 0) yield;
    }
  }

  /** The mean residual of the free support vectors, or else the middle of the range that the others allow. */
  bias(): number {
    const { beta, residual, lower, upper } = this;
    let [sum, free, least, most] = [0, 0, -Infinity, Infinity];
    for (let i = 0; i < this.gram.length; i++) {
      const [canRise, canFall] = [beta[i] < upper[i], beta[i] > lower[i]];
      if (canRise && canFall) [sum, free] = [sum + residual[i], free + 1];
      else if (canRise) least = Math.max(least, residual[i]);
      else if (canFall) most = Math.min(most, residual[i]);
    }
    if (free > 0) return sum / free;
    return Number.isFinite(least + most) ? (least + most) / 2 : 0;
  }

  private mostViolating(): number {
    const { beta, residual, upper } = this;
    let found = -1;
    let highest = -Infinity;
    for (let i = 0, size = this.gram.length; i < size; i++) {
      if (residual[i] < highest || beta[i] >= upper[i]) continue;
      // A full step leaves its two residuals equal. Position must not decide between them, or the order of entry would.
      if (residual[i] > highest || beta[i] > beta[found]) {
        highest = residual[i];
        found = i;
      }
    }
    return found;
  }

  /** The j whose step with i gains most; −1 once no pair violates the optimality conditions by `tolerance`. */
  private bestPartner(i: number, diagonal: Float64Array, tolerance: number): number {
    const { beta, residual, lower } = this;
    const row = this.gram[i];
    const [residualI, diagonalI] = [residual[i], diagonal[i]];
    let found = -1;
    let bestGain = 0;
    let widestGap = 0;
    for (let j = 0; j < diagonal.length; j++) {
      const gap = residualI - residual[j];
      if (beta[j] <= lower[j] || gap <= 0) continue;
      if (gap > widestGap) widestGap = gap;
      const curvature = diagonalI + diagonal[j] - 2 * row[j];
      const gain = (gap * gap) / (curvature > TAU ? curvature : TAU);
      if (gain > bestGain) {
        bestGain = gain;
        found = j;
      }
    }
    return widestGap < tolerance ? -1 : found;
  }

  private move(i: number, j: number, step: number): void {
    const { residual, gram } = this;
    const rowI = gram[i];
    const rowJ = gram[j];
    this.beta[i] += step;
    this.beta[j] -= step;
    for (let k = 0, size = gram.length; k < size; k++) residual[k] -= step * (rowI[k] - rowJ[k]);
  }
}

/** The bounds on βᵢ of an example whose errors cost `cost`. */
export const boundsOf = (positive: boolean, cost: number): [number, number] => (positive ? [0, cost] : [-cost, 0]);
export const signOf = (positive: boolean): number => (positive ? 1 : -1);
