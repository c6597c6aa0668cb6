import { groups, mean, range, sum } from 'd3-array';
import { evaluate } from '../../src/corpus/evaluation';
import { baselinePredictions } from '../../src/corpus/evaluation-baselines';
import { judge, type Model } from '../../src/entailment/model';
import { loadModel } from '../../src/host/model';
import { inPercent } from '../../src/protocol/wording';
import { hashString } from '../../src/support/hash';
import { encodePairs, readLabelledPairs, type LabelledPair } from '../pairs';
import { printTable, withInterval } from '../table';
import { fitShipped } from './fit';
import { trainingSources } from './sources';
import { weightedPairs } from './train-shipped';

const FOLDS = 5;
const BINS = 10;
const CROSS_VALIDATED = 'rte/rte3_dev.xml';

interface Scored extends LabelledPair {
  probability: number;
}

function scored(model: Model, pairs: LabelledPair[]): Scored[] {
  return encodePairs(pairs).map(({ example }, i) => ({ ...pairs[i], probability: judge(model, example).probability }));
}

/** Prints the shipped model's accuracy and calibration on sets that it was not trained on. */
export async function evaluateShipped(dataFolder: string): Promise<void> {
  const model = loadModel();
  const score = async (...files: string[]): Promise<Scored[]> =>
    scored(model, await readLabelledPairs(dataFolder, ...files));
  const [rte1, rte2] = [await score('rte/rte1_test.xml'), await score('rte/rte2_test.xml')];
  const sick = await score('sick/SICK_train.txt');
  const med = await score('med/MED_even.tsv');
  printAccuracy({ 'RTE-1 test': rte1, 'RTE-2 test': rte2, SICK: sick });
  printTable(
    'MED, balanced accuracy',
    ['', 'Pairs', 'Shipped model'],
    ['upward', 'downward'].map((direction) => {
      const pairs = med.filter(({ genre }) => genre?.includes(`${direction}_monotone`));
      const recalls = groups(pairs, ({ entails }) => entails).map(([, same]) =>
        mean(same, (pair) => Number(isRight(pair))),
      );
      return [direction, String(pairs.length), inPercent(mean(recalls))];
    }),
  );
  printTable(
    'Calibration',
    ['', 'Expected calibration error', 'Brier score', 'Brier score of the base rate'],
    [
      ['RTE-1 and RTE-2 test', ...calibration([...rte1, ...rte2])],
      ['SICK', ...calibration(sick)],
    ],
  );
}

/** RTE-3's development set trains the shipped model, so the whole training is repeated without each fifth of it. */
export async function crossValidateShipped(dataFolder: string): Promise<void> {
  const sources = await trainingSources(dataFolder);
  const tested = sources.find(({ name }) => name === CROSS_VALIDATED)!;
  const others = sources.filter((source) => source !== tested).flatMap(weightedPairs);
  const examples = weightedPairs(tested);
  const heldOut = range(FOLDS).flatMap((fold) => {
    // Pairs that share a text stay in one fold.
    const isHeldOut = (_: unknown, i: number): boolean => (hashString(tested.pairs[i].t) >>> 0) % FOLDS === fold;
    return scored(
      fitShipped([...others, ...examples.filter((pair, i) => !isHeldOut(pair, i))]),
      tested.pairs.filter(isHeldOut),
    );
  });
  printAccuracy({ 'RTE-3 dev, cross-validated': heldOut });
}

const isRight = ({ probability, entails }: Scored): boolean => probability >= 0.5 === entails;

function printAccuracy(sets: Record<string, Scored[]>): void {
  const rows = Object.entries(sets).map(([name, pairs]) => {
    const labels = pairs.map(({ entails }) => entails);
    const verdicts = pairs.map(({ probability }) => probability >= 0.5);
    const baselines = Object.values(baselinePredictions(pairs, 'en')).map((guesses) =>
      inPercent(evaluate(guesses, labels).accuracy),
    );
    return [name, String(pairs.length), withInterval(evaluate(verdicts, labels)), ...baselines];
  });
  printTable('Accuracy', ['', 'Pairs', 'Shipped model', 'Majority', 'Length', 'Overlap', 'H alone'], rows);
}

function calibration(pairs: Scored[]): string[] {
  const gap = ({ probability, entails }: Scored): number => probability - Number(entails);
  const bins = groups(pairs, ({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)));
  const error = sum(bins, ([, bin]) => Math.abs(sum(bin, gap))) / pairs.length;
  const baseRate = mean(pairs, ({ entails }) => Number(entails)) ?? NaN;
  return [error, mean(pairs, (pair) => gap(pair) ** 2) ?? NaN, baseRate * (1 - baseRate)].map((value) =>
    value.toFixed(3),
  );
}
