import { sort } from 'd3-array';
import { DEFAULT_OPTIONS } from '../../src/alignment/options';
import { ENGLISH } from '../../src/alignment/resources';
import { withoutDuplicates, type Labelled } from '../../src/entailment/example';
import { FEATURE_LEANINGS } from '../../src/entailment/features/pair-features';
import { DEFAULT_KERNEL } from '../../src/entailment/kernel-choice';
import { judge, linearDecision, type LinearPart, type Model } from '../../src/entailment/model';
import { fitLogistic } from '../../src/entailment/svm/logistic';
import { trainModel } from '../../src/entailment/train';

export interface Weighted extends Labelled {
  weight: number;
}

/** Each support vector adds to the cost of every verdict. */
const TREE_PAIRS = 1500;
const TREE_COST = 0.5;
const RIDGE = 3;
const PINNED = 1e9;
const SIGNS = { entails: 1, not: -1, either: 0 };

/**
 * Fits the linear kernels to all pairs, then an SVM with K_s to what they get wrong on a sample, and then the linear
 * kernels again beside K_s's held-out decision values. The last fit is logistic, so its decision is the log-odds.
 */
export function fitShipped(pairs: readonly Weighted[]): Model {
  const setup = { language: ENGLISH, anchoring: DEFAULT_OPTIONS.anchoring, kernel: DEFAULT_KERNEL };
  const trusted = withoutDuplicates(pairs.filter(({ weight }) => weight >= 1));
  const sample = sort(trusted, ({ example }) => example.hash).slice(0, TREE_PAIRS);
  const { model, heldOut } = trainModel(sample, setup, { prior: fitLinear(pairs).linear, cost: TREE_COST });
  const heldOutByHash = new Map(sample.map(({ example }, i) => [example.hash, heldOut[i].decision]));
  const treeDecisions = pairs.map(({ example }) => {
    const decision = heldOutByHash.get(example.hash) ?? judge(model, example).decision;
    return decision - linearDecision(model.linear, model.kernel, example);
  });
  const { linear, treeScale } = fitLinear(pairs, treeDecisions);
  return {
    ...setup,
    linear,
    supportVectors: model.supportVectors.map(({ trees, weight }) => ({ trees, weight: weight * treeScale })),
    calibration: { slope: 1, intercept: 0 },
    seen: Float64Array.from(new Set(pairs.map(({ example }) => example.hash))).sort(),
  };
}

/**
 * Logistic regression in which no weight goes against its feature's leaning: those that do are pinned to zero and the
 * rest refitted. Correlated features would otherwise offset each other, and a hover would give reasons that read backwards.
 */
export function fitLinear(
  pairs: readonly Weighted[],
  treeDecisions: number[] = [],
): { linear: LinearPart; treeScale: number } {
  const observations = pairs.map(({ example, entails, weight }, i) => ({
    inputs: Float32Array.of(1, treeDecisions.at(i) ?? 0, example.s1, ...example.features),
    positive: entails,
    weight,
  }));
  const signs = [0, 1, 1, ...FEATURE_LEANINGS.map((leaning) => SIGNS[leaning])];
  const precision = signs.map(() => RIDGE);
  for (;;) {
    const fitted = fitLogistic(observations, { mean: signs.map(() => 0), precision });
    const weights = fitted.map((weight, i) => (precision[i] === PINNED ? 0 : weight));
    const backwards = [...weights.keys()].filter((i) => weights[i] * signs[i] < 0);
    const [bias, treeScale, lexical, ...features] = weights;
    if (backwards.length === 0) return { linear: { bias, lexical, features: Float64Array.from(features) }, treeScale };
    for (const i of backwards) precision[i] = PINNED;
  }
}
