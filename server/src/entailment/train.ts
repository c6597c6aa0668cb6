import { least, mean, range, sum } from 'd3-array';
import { InputError } from '../support/errors';
import {
  featureProduct,
  MAX_TRAINING_PAIRS,
  trainingSubset,
  withoutDuplicates,
  type Example,
  type Labelled,
} from './example';
import { FEATURE_NAMES } from './features/pair-features';
import type { KernelChoice } from './kernel-choice';
import { withoutOpenWords, type CompiledPair } from './kernel/compiled-pair';
import { crossPairKernel } from './kernel/cross-pair';
import { linearDecision, type Calibration, type LinearPart, type Model, type ModelSetup } from './model';
import { finish } from './steps';
import { fitLogistic, sigmoid } from './svm/logistic';
import { boundsOf, Dual, signOf, type Gram } from './svm/smo';

const FOLDS = 5;
/** The values of C that are tried, as multiples of one over the mean of K(x, x), which is near SVM-light's default. */
const COST_FACTORS = [0.25, 0.5, 1, 2, 4];
const TOLERANCE = 1e-3;
/** Keeps the verdict the sign of the decision value where the held-out pairs show no skill. */
const MIN_SLOPE = 0.01;

export interface TrainingOptions {
  /** The SVM's C. By default it is chosen by cross-validation. */
  cost?: number;
  /** Linear weights that were fitted already. The SVM then fits K_s alone, on top of them. */
  prior?: LinearPart;
  onProgress?: (done: number, total: number) => void;
}

export interface Training {
  model: Model;
  /** Each pair that the SVM was fitted to, with its decision value from the other folds. */
  heldOut: { decision: number; entails: boolean }[];
}

/** Past MAX_TRAINING_PAIRS, the linear weights are fitted to all pairs and K_s to a sample of that size. */
export function trainModel(labelled: readonly Labelled[], setup: ModelSetup, options: TrainingOptions = {}): Training {
  const all = withoutDuplicates(labelled);
  assertBothClasses(all);
  const { kernel } = setup;
  const pairs = trainingSubset(all, ({ example }) => example.hash);
  const prior = options.prior ?? (all.length > MAX_TRAINING_PAIRS ? fitLinear(all, kernel) : null);
  const trees = pairs.map(({ example }) => storedTrees(example, kernel));
  const kernelOf = (i: number, j: number): number => {
    const [a, b] = [trees[i], trees[j]];
    const treePart = a && b ? kernel.treeWeight * crossPairKernel(a, b) : 0;
    return prior ? treePart : treePart + linearKernel(pairs[i].example, pairs[j].example, kernel);
  };
  const gram = gramMatrix(pairs.length, kernelOf, options.onProgress);
  const scale = mean(gram, (row, i) => row[i]) || 1;
  const costs = options.cost === undefined ? COST_FACTORS.map((factor) => factor / scale) : [options.cost];
  const targets = pairs.map(
    ({ example, entails }) => signOf(entails) - (prior ? linearDecision(prior, kernel, example) : 0),
  );
  const { dual, heldOut } = solveWithFolds(gram, pairs, targets, costs);
  const linear = prior ?? foldedWeights(pairs, dual.beta, kernel);
  const model: Model = {
    ...setup,
    linear: { ...linear, bias: linear.bias + dual.bias() },
    supportVectors: trees.flatMap((pair, i) =>
      pair && dual.beta[i] !== 0 ? [{ trees: pair, weight: kernel.treeWeight * dual.beta[i] }] : [],
    ),
    calibration: calibrate(heldOut),
    seen: Float64Array.from(new Set(labelled.map(({ example }) => example.hash))).sort(),
  };
  return { model, heldOut };
}

/** Weights for the lexical similarity and the features, by logistic regression. Its time is linear in the pairs. */
function fitLinear(labelled: readonly Labelled[], { lexical, featureWeight }: KernelChoice): LinearPart {
  const used = featureWeight > 0 ? FEATURE_NAMES.length : 0;
  const observations = labelled.map(({ example, entails }) => ({
    inputs: Float32Array.of(1, example[lexical], ...example.features.subarray(0, used)),
    positive: entails,
    weight: 1,
  }));
  const precision = [0.01, 1, ...range(used).map(() => 1 / featureWeight)];
  const [bias, weight, ...weights] = fitLogistic(observations, { mean: precision.map(() => 0), precision });
  return { bias, lexical: weight, features: Float64Array.from(FEATURE_NAMES, (_, i) => weights[i] ?? 0) };
}

/** K_i (Eq. 5) and the kernel over features. */
function linearKernel(a: Example, b: Example, { lexical, featureWeight }: KernelChoice): number {
  return a[lexical] * b[lexical] + featureWeight * featureProduct(a, b);
}

/** Evaluates each unordered pair once, with the first argument the same along a row. */
export function gramMatrix(
  size: number,
  kernel: (i: number, j: number) => number,
  onProgress?: TrainingOptions['onProgress'],
): Gram {
  const gram = range(size).map(() => new Float32Array(size));
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) gram[i][j] = gram[j][i] = kernel(i, j);
    onProgress?.((i + 1) ** 2, size ** 2);
  }
  return gram;
}

/** The SVM on all pairs, with the C whose held-out decision values give the best probabilities. */
function solveWithFolds(
  gram: Gram,
  pairs: Labelled[],
  targets: number[],
  costs: number[],
): Pick<Training, 'heldOut'> & { dual: Dual } {
  const solveWithout = (fold: number | null, cost: number): Dual => {
    const dual = new Dual(gram);
    dual.residual.set(targets);
    pairs.forEach(({ entails }, i) => dual.setBounds(i, ...boundsOf(entails, i % FOLDS === fold ? 0 : cost)));
    finish(dual.solve(TOLERANCE));
    return dual;
  };
  const trials = costs.map((cost) => {
    const folds = range(FOLDS).map((fold) => solveWithout(fold, cost));
    const biases = folds.map((dual) => dual.bias());
    const heldOut = pairs.map(({ entails }, i) => ({
      decision: signOf(entails) - folds[i % FOLDS].residual[i] + biases[i % FOLDS],
      entails,
    }));
    return { cost, heldOut };
  });
  const { cost, heldOut } = least(trials, (trial) => logLoss(trial.heldOut)) ?? trials[0];
  return { dual: solveWithout(null, cost), heldOut };
}

function logLoss(heldOut: Training['heldOut']): number {
  const { slope } = calibrate(heldOut);
  return sum(heldOut, ({ decision, entails }) => -Math.log(sigmoid(signOf(entails) * slope * decision)));
}

function assertBothClasses(labelled: readonly Labelled[]): void {
  if (labelled.length === 0) throw new InputError('no pair has a usable "entails" label, so there is nothing to learn');
  const { entails } = labelled[0];
  if (labelled.some((pair) => pair.entails !== entails)) return;
  throw new InputError(`every labelled pair is "entails: ${entails ? 'yes' : 'no'}"; training needs both yes and no`);
}

function storedTrees({ trees }: Example, { openWords }: KernelChoice): CompiledPair | null {
  return trees && (openWords ? trees : withoutOpenWords(trees));
}

function foldedWeights(pairs: Labelled[], beta: Float64Array, kernel: KernelChoice): LinearPart {
  const weightOf = (value: (example: Example) => number): number =>
    pairs.reduce((sum, { example }, i) => sum + beta[i] * value(example), 0);
  return {
    lexical: weightOf((example) => example[kernel.lexical]),
    features: Float64Array.from(
      FEATURE_NAMES,
      (_, k) => kernel.featureWeight * weightOf(({ features }) => features[k]),
    ),
    bias: 0,
  };
}

/** Platt scaling through the origin, so that a verdict is the SVM's own sign, as in the paper. */
function calibrate(heldOut: Training['heldOut']): Calibration {
  const observations = heldOut.map(({ decision, entails }) => ({ inputs: [decision], positive: entails, weight: 1 }));
  const [slope] = fitLogistic(observations, { mean: [1], precision: [0.25] });
  return { slope: Math.max(MIN_SLOPE, slope), intercept: 0 };
}
