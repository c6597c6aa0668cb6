export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export interface Observation {
  inputs: ArrayLike<number>;
  positive: boolean;
  weight: number;
}

/** Independent Gaussians on the coefficients: what is believed before any observation. */
export interface Belief {
  mean: readonly number[];
  precision: readonly number[];
}

const MAX_ITERATIONS = 50;
const CONVERGED = 1e-9;

/** The most probable coefficients of a logistic regression, by Newton's method with step halving. */
export function fitLogistic(observations: readonly Observation[], belief: Belief): number[] {
  let coefficients = [...belief.mean];
  let loss = lossOf(coefficients, observations, belief);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const { step, expectedGain } = newtonStep(coefficients, observations, belief);
    if (!(expectedGain > CONVERGED)) break;
    const from = coefficients;
    const lossBefore = loss;
    for (let size = 1; size > CONVERGED && loss >= lossBefore; size /= 2) {
      coefficients = from.map((value, i) => value + size * step[i]);
      loss = lossOf(coefficients, observations, belief);
    }
  }
  return coefficients;
}

function lossOf(coefficients: number[], observations: readonly Observation[], { mean, precision }: Belief): number {
  let loss = coefficients.reduce((sum, value, i) => sum + (precision[i] * (value - mean[i]) ** 2) / 2, 0);
  for (const { inputs, positive, weight } of observations) {
    const margin = dot(inputs, coefficients) * (positive ? 1 : -1);
    loss += weight * (Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))));
  }
  return loss;
}

function newtonStep(
  coefficients: number[],
  observations: readonly Observation[],
  { mean, precision }: Belief,
): { step: Float64Array; expectedGain: number } {
  const descent = Float64Array.from(coefficients, (value, i) => precision[i] * (mean[i] - value));
  const hessian = precision.map((value, i) => new Float64Array(i + 1).fill(value, i));
  for (const { inputs, positive, weight } of observations) {
    const probability = sigmoid(dot(inputs, coefficients));
    for (let i = 0; i < inputs.length; i++) {
      if (inputs[i] === 0) continue;
      descent[i] += weight * (Number(positive) - probability) * inputs[i];
      const curvature = weight * probability * (1 - probability) * inputs[i];
      for (let j = 0, row = hessian[i]; j <= i; j++) row[j] += curvature * inputs[j];
    }
  }
  const step = solvePositiveDefinite(hessian, descent);
  return { step, expectedGain: dot(step, descent) };
}

/** Solves Ax = b by Cholesky's method. `lower` is A's lower triangle, and is overwritten. */
function solvePositiveDefinite(lower: Float64Array[], b: Float64Array): Float64Array {
  const x = b.slice();
  lower.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const rest = row[j] - dot(row.subarray(0, j), lower[j]);
      row[j] = j < i ? rest / lower[j][j] : Math.sqrt(rest);
    }
    x[i] = (x[i] - dot(row.subarray(0, i), x)) / row[i];
  });
  for (let i = x.length - 1; i >= 0; i--) {
    x[i] /= lower[i][i];
    for (let j = 0; j < i; j++) x[j] -= lower[i][j] * x[i];
  }
  return x;
}
