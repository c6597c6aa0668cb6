import { mean, range } from 'd3-array';
import { evaluate, type Evaluation } from '../../src/corpus/evaluation';
import { DOUBT_THRESHOLD, isDoubted } from '../../src/entailment/doubt';
import type { Labelled } from '../../src/entailment/example';
import { Learner } from '../../src/entailment/learner';
import { judge, type Model } from '../../src/entailment/model';
import { finish } from '../../src/entailment/steps';
import type { Verdict } from '../../src/entailment/verdict';
import { loadModel } from '../../src/host/model';
import { inPercent } from '../../src/protocol/wording';
import { seededRandom } from '../../src/support/random';
import { encodePairs, readLabelledPairs, sampleOf } from '../pairs';
import { printTable, withInterval } from '../table';

const LABEL_COUNTS = [0, 10, 50, 200, 1000];
const MOST_LABELS = Math.max(...LABEL_COUNTS);
const MOST_TESTED = 2000;
const FLIPPED_SHARE = 0.1;
/** Sets that the shipped model has not seen, on which the doubts' threshold is chosen. */
const TUNING_FILES = ['train/snli_test.tsv.gz', 'train/scitail_test.jsonl'];
const TUNING_SIZE = 1400;
const THRESHOLDS = [0.7, 0.75, 0.8, 0.85, 0.9];

/** Prints the learning curves, the agreement with random labels, and how good the doubts are. */
export async function evaluateLearning(dataFolder: string): Promise<void> {
  const model = loadModel();
  const read = async (file: string, size?: number): Promise<Labelled[]> =>
    encodePairs(sampleOf(await readLabelledPairs(dataFolder, file), size));
  const sick = await read('sick/SICK_train.txt');
  const med = await read('med/MED_even.tsv');
  printTable(
    'Accuracy on unlabelled pairs, by the number of labels',
    ['', ...LABEL_COUNTS.map(String), '200, all yes', 'Agreement with 1,000 random labels'],
    [
      ['SICK', ...curve(model, sick)],
      ['MED', ...curve(model, med)],
    ],
  );

  const rows = [doubtRows('SICK', model, sick, [DOUBT_THRESHOLD])];
  for (const file of TUNING_FILES) rows.push(doubtRows(file, model, await read(file, TUNING_SIZE), THRESHOLDS));
  const header = ['', 'Threshold', 'Doubts that are right', 'Flips found'];
  printTable('Doubts, with a tenth of the labels flipped', header, rows.flat());

  const rte = await read('rte/rte2_test.xml');
  const doubtedShare = (verdicts: Verdict[]): string =>
    inPercent(mean(rte, ({ entails }, i) => Number(isDoubted(verdicts[i], entails))));
  printTable(
    'Labels doubted on RTE-2 test as it is',
    ['Learning from them', 'Shipped model alone'],
    [[doubtedShare(verdictsAfter(model, rte, rte)), doubtedShare(verdictsAfter(model, [], rte))]],
  );
}

function verdictsAfter(model: Model, taught: Labelled[], judged: Labelled[]): Verdict[] {
  const learner = new Learner(model);
  finish(learner.learn(taught));
  finish(learner.refit());
  return judged.map(({ example }) => learner.judge(example) ?? judge(model, example));
}

function curve(model: Model, pairs: Labelled[]): string[] {
  const pool = pairs.slice(0, MOST_LABELS);
  const tested = pairs.slice(MOST_LABELS, MOST_LABELS + MOST_TESTED);
  const scored = (taught: Labelled[], judged: Labelled[]): Evaluation =>
    evaluate(
      verdictsAfter(model, taught, judged).map(({ entails }) => entails),
      judged.map(({ entails }) => entails),
    );
  const random = seededRandom(2);
  const noise = pool.map(({ example }) => ({ example, entails: random() < 0.5 }));
  return [
    ...LABEL_COUNTS.map((count) => scored(pool.slice(0, count), tested)),
    scored(pool.filter(({ entails }) => entails).slice(0, 200), tested),
    scored(noise, noise),
  ].map(withInterval);
}

function doubtRows(name: string, model: Model, pairs: Labelled[], thresholds: number[]): string[][] {
  const isFlipped = range(pairs.length).map((i) => i < FLIPPED_SHARE * pairs.length);
  const noisy = pairs.map(({ example, entails }, i) => ({ example, entails: entails !== isFlipped[i] }));
  const verdicts = verdictsAfter(model, noisy, noisy);
  return thresholds.map((threshold) => {
    const doubts = noisy.map(({ entails }, i) => isDoubted(verdicts[i], entails, threshold));
    const { precision, recall } = evaluate(doubts, isFlipped).classes.yes;
    return [name, String(threshold), inPercent(precision ?? undefined), inPercent(recall ?? undefined)];
  });
}
