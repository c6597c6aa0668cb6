import { greatest, mean, sort } from 'd3-array';
import { accuracyOf, evaluate, type Accuracy, type Evaluation } from '../../src/corpus/evaluation';
import { MEASURES } from '../../src/generality/measures';
import { DEFAULT_GENERALITY, GENERALITY_CHOICES, type GeneralityOptions } from '../../src/generality/options';
import { PREPROCESSINGS } from '../../src/generality/preprocessings';
import { scoreGenerality } from '../../src/generality/score-generality';
import { loadDataFile } from '../../src/host/data-file';
import { shippedModelPath } from '../../src/host/paths';
import { decodeCounts, type CountIndex } from '../../src/language/counts/count-index';
import { inPercent } from '../../src/protocol/wording';
import { readLabelledPairs, type LabelledPair } from '../pairs';
import { PUBLISHED } from './published';
import { printTable, withInterval } from '../table';

const CHALLENGES = [['rte1_dev', 'rte1_test'], ['rte2_dev', 'rte2_test'], ['rte3_dev']];

/** Right and wrong answers in one challenge. */
type Tally = (result: Evaluation) => [right: number, wrong: number];

/** The paper calls Tables 2 and 3 precision, but their mean is its accuracy, which holds for recall. */
const TABLES: Record<'accuracy' | 'yes' | 'no', [title: string, tally: Tally]> = {
  accuracy: ['Table 1: accuracy', ({ confusion: { yes, no } }) => [yes.yes + no.no, yes.no + no.yes]],
  yes: ['Table 2: entailments found', ({ confusion: { yes } }) => [yes.yes, yes.no]],
  no: ['Table 3: non-entailments found', ({ confusion: { no } }) => [no.no, no.yes]],
};

/** Prints Tables 1–3 of Pais et al. and their baselines, with the paper's figures in brackets. */
export async function reproducePais(dataFolder: string): Promise<void> {
  const counts = loadDataFile(shippedModelPath('counts.bin'), decodeCounts);
  const read = (...names: string[]): Promise<LabelledPair[]> =>
    readLabelledPairs(dataFolder, ...names.map((name) => `rte/${name}.xml`));
  printTables(await Promise.all(CHALLENGES.map((names) => read(...names))), counts);
  printBaselines(await read('rte1_dev'), await read('rte1_test'), counts);
}

function printTables(challenges: LabelledPair[][], counts: CountIndex): void {
  const { measure: measures, preprocessing: preprocessings } = GENERALITY_CHOICES;
  const results = measures.map((measure) =>
    preprocessings.map((preprocessing) => {
      const options: GeneralityOptions = { similarity: 'aiss', measure, preprocessing, rule: 'published' };
      return challenges.map((pairs) =>
        judge(pairs, ({ t, h }) => scoreGenerality(t, h, counts, options).general === 'H'),
      );
    }),
  );
  const columns = preprocessings.map((name) => PREPROCESSINGS[name].title);
  const header = ['Measure', ...['Mean', 'Weighted'].flatMap((kind) => columns.map((column) => `${kind}, ${column}`))];
  for (const table of ['accuracy', 'yes', 'no'] as const) {
    const [title, tally] = TABLES[table];
    const rows = measures.map((measure, m) => {
      const tallies = results[m].map((byChallenge) => byChallenge.map(tally));
      const ours = [...tallies.map(arithmeticAverage), ...tallies.map(weightedAverage)];
      return [MEASURES[measure].title, ...ours.map((cell, i) => `${cell} (${PUBLISHED[measure][table][i]})`)];
    });
    printTable(`${title}, % (the paper's)`, header, rows);
  }
  printPrecisions(results.flat());
}

const arithmeticAverage = (tallies: [number, number][]): string =>
  inPercent(mean(tallies, ([right, wrong]) => right / (right + wrong)));

function pooled(tallies: [number, number][]): Accuracy {
  const [right, wrong] = tallies.reduce(([a, b], [c, d]) => [a + c, b + d]);
  return accuracyOf(right, right + wrong);
}

const weightedAverage = (tallies: [number, number][]): string => withInterval(pooled(tallies));

function printPrecisions(variants: Evaluation[][]): void {
  const rows = (['yes', 'no'] as const).map((label) => {
    const other = label === 'yes' ? 'no' : 'yes';
    const tally: Tally = ({ confusion }) => [confusion[label][label], confusion[other][label]];
    const precisions = sort(
      variants.map((results) => pooled(results.map(tally))),
      ({ accuracy }) => accuracy,
    );
    return [label, withInterval(precisions[0]), withInterval(precisions[precisions.length - 1])];
  });
  printTable('Precision proper, weighted, %', ['Entails', 'Lowest variant', 'Highest variant'], rows);
}

const BASELINES = [
  { title: 'Glickman and Dagan', similarity: 'glickman-dagan', preprocessing: 'without-stop-words', paper: '58.6' },
  { title: 'BLEU', similarity: 'bleu', preprocessing: 'all-words', paper: '49.5' },
] as const;

/** Both say "entails" above a threshold, which is chosen on the development set. */
function printBaselines(dev: LabelledPair[], test: LabelledPair[], counts: CountIndex): void {
  const rows = BASELINES.map(({ title, paper, ...variant }) => {
    const score = ({ t, h }: LabelledPair): number =>
      scoreGenerality(t, h, counts, { ...DEFAULT_GENERALITY, ...variant }).ht;
    const scores = dev.map(score);
    const threshold = greatest(scores, (cut) => judge(dev, (_, i) => scores[i] > cut).accuracy) ?? 0;
    return [title, threshold.toPrecision(2), withInterval(judge(test, (pair) => score(pair) > threshold)), paper];
  });
  printTable('Baselines on RTE-1 test, accuracy, %', ['Method', 'Threshold', 'Ours', 'Published'], rows);
}

function judge(pairs: LabelledPair[], entails: (pair: LabelledPair, index: number) => boolean): Evaluation {
  return evaluate(
    pairs.map(entails),
    pairs.map((pair) => pair.entails),
  );
}
