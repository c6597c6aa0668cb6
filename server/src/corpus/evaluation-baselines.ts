// Shortcuts that need no understanding. Each is fitted to the pairs themselves, and predicts every pair from the
// other folds, so a high score means that the data has that shortcut.
import { range, sum } from 'd3-array';
import { dot, fitLogistic } from '../entailment/svm/logistic';
import { wordRuns } from '../language/words';
import { contentHash } from '../support/hash';
import { seededRandom, shuffled } from '../support/random';

const FOLDS = 5;
/** A regression with three coefficients learns nothing more from further pairs. */
const MAX_FITTED = 4000;
const MIN_CUE_PAIRS = 5;
/** A difference of this many standard errors is unlikely by chance, even among thousands of words. */
const MIN_CUE_SCORE = 3.5;

export interface LabelledText {
  t: string;
  h: string;
  entails: boolean;
}

interface Worded {
  t: string[];
  h: string[];
  entails: boolean;
  fold: number;
}

type Predictor = (pair: Worded) => boolean;

export const BASELINE_TITLES = {
  majority: 'Majority',
  length: 'Length',
  overlap: 'Word overlap',
  hypothesisOnly: 'H alone',
};
export type BaselineName = keyof typeof BASELINE_TITLES;
export const BASELINE_NAMES = Object.keys(BASELINE_TITLES) as BaselineName[];

/** Each baseline's prediction for each pair. */
export function baselinePredictions(pairs: readonly LabelledText[], language: string): Record<BaselineName, boolean[]> {
  const worded = pairs.map(({ t, h, entails }) => ({
    t: wordsOf(t, language),
    h: wordsOf(h, language),
    entails,
    fold: contentHash(t, h) % FOLDS,
  }));
  const heldOut = (fit: (training: Worded[]) => Predictor): boolean[] => {
    const predictors = range(FOLDS).map((fold) => fit(worded.filter((pair) => pair.fold !== fold)));
    return worded.map((pair) => predictors[pair.fold](pair));
  };
  const majority = yesCount(pairs) * 2 >= pairs.length;
  return {
    majority: pairs.map(() => majority),
    length: heldOut(regression(lengths)),
    overlap: heldOut(regression(overlap)),
    hypothesisOnly: heldOut(naiveBayes),
  };
}

export interface Cue {
  word: string;
  entails: boolean;
  /** Indexes of the pairs whose H has the word, and the share of them with that label. */
  pairs: number[];
  share: number;
}

/** Words of H that give the label away, strongest first. */
export function hypothesisCues(pairs: readonly LabelledText[], language: string): Cue[] {
  const pairsWith = new Map<string, number[]>();
  pairs.forEach(({ h }, i) => {
    for (const word of new Set(wordsOf(h, language))) {
      if (!pairsWith.get(word)?.push(i)) pairsWith.set(word, [i]);
    }
  });
  const base = yesCount(pairs) / pairs.length;
  return [...pairsWith]
    .map(([word, indexes]) => {
      const yes = yesCount(indexes.map((i) => pairs[i])) / indexes.length;
      const score = Math.abs(yes - base) * Math.sqrt(indexes.length / (base * (1 - base)));
      return { score, cue: { word, entails: yes > base, pairs: indexes, share: yes > base ? yes : 1 - yes } };
    })
    .filter(({ score, cue }) => score >= MIN_CUE_SCORE && cue.pairs.length >= MIN_CUE_PAIRS)
    .sort((a, b) => b.score - a.score)
    .map(({ cue }) => cue);
}

const wordsOf = (text: string, language: string): string[] => wordRuns(text, language).flat();
const yesCount = (pairs: readonly { entails: boolean }[]): number => sum(pairs, ({ entails }) => Number(entails));

const lengths = ({ t, h }: Worded): number[] => [Math.log1p(t.length), Math.log1p(h.length)];

function overlap({ t, h }: Worded): number[] {
  const inT = new Set(t);
  return [sum(h, (word) => Number(inT.has(word))) / Math.max(1, h.length)];
}

function regression(measure: (pair: Worded) => number[]): (training: Worded[]) => Predictor {
  const inputsOf = (pair: Worded): number[] => [1, ...measure(pair)];
  return (training) => {
    if (training.length === 0) return () => false;
    const sample = shuffled(training, seededRandom(1)).slice(0, MAX_FITTED);
    const observations = sample.map((pair) => ({ inputs: inputsOf(pair), positive: pair.entails, weight: 1 }));
    const mean = observations[0].inputs.map(() => 0);
    const coefficients = fitLogistic(observations, { mean, precision: mean.map(() => 0.01) });
    return (pair) => dot(coefficients, inputsOf(pair)) > 0;
  };
}

/** On the distinct words of H. */
function naiveBayes(training: Worded[]): Predictor {
  const counts = new Map<string, { yes: number; no: number }>();
  const totals = { yes: 0, no: 0 };
  for (const { h, entails } of training) {
    const label = entails ? 'yes' : 'no';
    for (const word of new Set(h)) {
      const count = counts.get(word) ?? { yes: 0, no: 0 };
      counts.set(word, count);
      count[label]++;
      totals[label]++;
    }
  }
  const yes = yesCount(training);
  const prior = Math.log((yes + 1) / (training.length - yes + 1));
  const normaliser = Math.log((totals.no + counts.size) / (totals.yes + counts.size));
  const evidence = (word: string): number => {
    const count = counts.get(word);
    return count ? Math.log((count.yes + 1) / (count.no + 1)) + normaliser : 0;
  };
  return ({ h }) => prior + sum(new Set(h), evidence) > 0;
}
