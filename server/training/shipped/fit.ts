import { sort } from 'd3-array';
import { DEFAULT_OPTIONS } from '../../src/alignment/options';
import { ENGLISH } from '../../src/alignment/resources';
import { withoutDuplicates, type Labelled } from '../../src/entailment/example';
import { FEATURE_LEANINGS, FEATURE_NAMES } from '../../src/entailment/features/pair-features';
import { DEFAULT_KERNEL } from '../../src/entailment/kernel-choice';
import { judge, linearDecision, type LinearPart, type Model } from '../../src/entailment/model';
import { fitLogistic } from '../../src/entailment/svm/logistic';
import { trainModel } from '../../src/entailment/train';

export interface Weighted extends Labelled {
  weight: number;
  /** The name of a set whose share of entailments says nothing of other pairs. It gets a bias that does not ship. */
  ownBias?: string;
}

/** Each support vector adds to the cost of every verdict. */
const TREE_PAIRS = 1500;
const TREE_COST = 0.5;
const RIDGE = 5;
/**
 * How far a long pair's label is moved toward the other class. Sets of news pairs differ much in difficulty, and
 * without it the held-out verdicts on the harder development sets are too sure.
 */
const LONG_SMOOTHING = 0.1;
const LONG_SHARE = FEATURE_NAMES.indexOf('base-rate/long');
const PINNED = 1e9;
const ROUNDS_THAT_RELEASE = 3;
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
 * Logistic regression in which no weight goes against its feature's leaning, by an active set. Correlated features
 * would otherwise offset each other, and a hover would give reasons that read backwards.
 */
function fitLinear(
  pairs: readonly Weighted[],
  treeDecisions: number[] = [],
): { linear: LinearPart; treeScale: number } {
  const skewed = [...new Set(pairs.flatMap(({ ownBias }) => ownBias ?? []))];
  const observations = pairs.flatMap(({ example, entails, weight, ownBias }, i) => {
    const biases = skewed.map((name) => Number(name === ownBias));
    const inputs = Float32Array.of(1, treeDecisions.at(i) ?? 0, example.s1, ...example.features, ...biases);
    const moved = weight * LONG_SMOOTHING * example.features[LONG_SHARE];
    const asLabelled = { inputs, positive: entails, weight: weight - moved };
    return moved === 0 ? asLabelled : [asLabelled, { inputs, positive: !entails, weight: moved }];
  });
  const signs = [0, 1, 1, ...FEATURE_LEANINGS.map((leaning) => SIGNS[leaning]), ...skewed.map(() => 0)];
  let pinned = signs.map(() => false);
  for (let round = 0; ; round++) {
    const precision = pinned.map((isPinned) => (isPinned ? PINNED : RIDGE));
    const fitted = fitLogistic(observations, { mean: signs.map(() => 0), precision });
    // A pinned weight is not quite zero, and its sign tells where it would go.
    const next = fitted.map((weight, i) => weight * signs[i] < 0 || (pinned[i] && round >= ROUNDS_THAT_RELEASE));
    if (next.every((isPinned, i) => isPinned === pinned[i])) {
      const [bias, treeScale, lexical, ...rest] = fitted.map((weight, i) => (pinned[i] ? 0 : weight));
      return {
        linear: { bias, lexical, features: Float64Array.from(rest.slice(0, FEATURE_LEANINGS.length)) },
        treeScale,
      };
    }
    pinned = next;
  }
}
