import { max, mean } from 'd3-array';
import { analysePair, compareSides } from '../../src/alignment/analyse';
import { DEFAULT_OPTIONS } from '../../src/alignment/options';
import { ENGLISH } from '../../src/alignment/resources';
import { evaluate, type Accuracy } from '../../src/corpus/evaluation';
import { toExample, type Labelled } from '../../src/entailment/example';
import { DEFAULT_KERNEL } from '../../src/entailment/kernel-choice';
import { crossPairKernel } from '../../src/entailment/kernel/cross-pair';
import { judge, type ModelSetup } from '../../src/entailment/model';
import { trainModel } from '../../src/entailment/train';
import { loadResources } from '../../src/host/resources';
import { inPercent } from '../../src/protocol/wording';
import { seededRandom, shuffled } from '../../src/support/random';
import { readLabelledPairs } from '../pairs';
import { printTable, withInterval } from '../table';
import { COLUMNS, MAIN_ROWS, POOLED_ROWS, type Row, type SetName } from './published';

const FILES = ['rte1_dev', 'rte1_test', 'rte2_dev', 'rte2_test'];
/** Of the 2 that K_s gives a pair with itself. */
const CLOSE = 0.7;

/** One column's data and settings. */
interface Experiment {
  setup: ModelSetup;
  sets: Record<SetName, Labelled[]>;
}

/** Prints all of Table 1 beside the paper's figures, and then what each kernel does on the dev sets alone. */
export async function reproduceZanzotto(dataFolder: string): Promise<void> {
  const { resources } = loadResources();
  const files = await Promise.all(FILES.map((name) => readLabelledPairs(dataFolder, `rte/${name}.xml`)));
  const parsed = files.map((pairs) =>
    pairs.map((pair) => ({ ...analysePair(pair, resources), entails: pair.entails })),
  );
  const experimentOf = ({ anchoring, kernel }: Omit<ModelSetup, 'language'>): Experiment => {
    const labelled = parsed.map((pairs) =>
      pairs.map(({ t, h, entails }) => ({
        example: toExample(compareSides(t, h, resources, { ...DEFAULT_OPTIONS, anchoring }), kernel),
        entails,
      })),
    );
    return { setup: { language: ENGLISH, anchoring, kernel }, sets: setsOf(labelled) };
  };
  const experiments = COLUMNS.map(experimentOf);
  printTableOne(experiments);
  printDevSets(experiments.slice(-3), experimentOf({ anchoring: DEFAULT_OPTIONS.anchoring, kernel: DEFAULT_KERNEL }));
}

function setsOf([D1, T1, D2, T2]: Labelled[][]): Experiment['sets'] {
  const split = (pairs: Labelled[], share: number): Labelled[][] => {
    const rest = shuffled(pairs, seededRandom(2006));
    return [rest.splice(0, Math.round(share * pairs.length)), rest];
  };
  const ALL = [...D1, ...D2, ...T1];
  const [[first, second], [most, least]] = [split(D2, 0.5), split(ALL, 0.7)];
  return { D1, T1, D2, T2, 'D2′': first, 'D2″': second, ALL, 'ALL 70%': most, 'ALL 30%': least };
}

function tested({ setup, sets }: Experiment, { train, test }: Omit<Row, 'paper'>): Accuracy {
  const { model } = trainModel(sets[train], setup);
  return evaluate(
    sets[test].map(({ example }) => judge(model, example).entails),
    sets[test].map(({ entails }) => entails),
  );
}

function crossValidated(pairs: Labelled[], setup: ModelSetup): Accuracy {
  const { heldOut } = trainModel(pairs, setup);
  return evaluate(
    heldOut.map(({ decision }) => decision >= 0),
    heldOut.map(({ entails }) => entails),
  );
}

/** The share of pairs that have a close neighbour under K_s, from which a rewrite rule could be learned. */
function recurringShare(pairs: Labelled[]): number {
  const trees = pairs.flatMap(({ example }) => example.trees ?? []);
  const nearest = trees.map((a) => max(trees, (b) => (a === b ? 0 : crossPairKernel(a, b))) ?? 0);
  return mean(nearest, (value) => Number(value >= CLOSE)) ?? 0;
}

function printTableOne(experiments: Experiment[]): void {
  const beside = (ours: string, paper: number | null | undefined): string => `${ours} (${paper?.toFixed(1) ?? '–'})`;
  const [main, pooled] = [MAIN_ROWS, POOLED_ROWS].map((rows) =>
    rows.map((row) => ({ ...row, ours: experiments.map((experiment) => tested(experiment, row)) })),
  );
  const line = ({ train, test, paper, ours }: (typeof main)[number]): string[] => [
    `${train} → ${test}`,
    ...ours.map((accuracy, column) => beside(withInterval(accuracy), paper[column])),
  ];
  const means = COLUMNS.map((_, column) =>
    beside(
      inPercent(mean(main, ({ ours }) => ours[column].accuracy)),
      mean(main, ({ paper }) => paper[column]),
    ),
  );
  printTable(
    "Zanzotto and Moschitti's Table 1: accuracy in percent ± its 95% interval, with the paper's in brackets",
    ['Train → test', ...COLUMNS.map(({ title }) => title)],
    [...main.map(line), ['Mean', ...means], ...pooled.map(line)],
  );
}

function printDevSets([lexical, plain, marked]: Experiment[], standard: Experiment): void {
  const treesAlone = (pairs: Labelled[]): Labelled[] =>
    pairs.map((pair) => ({ ...pair, example: { ...pair.example, s1: 0 } }));
  const rows = (['D1', 'D2'] as const).map((name) => [
    `${name}, cross-validated`,
    ...[lexical, plain, marked].map(({ sets, setup }) => withInterval(crossValidated(sets[name], setup))),
    withInterval(crossValidated(treesAlone(marked.sets[name]), marked.setup)),
    withInterval(crossValidated(standard.sets[name], standard.setup)),
    inPercent(recurringShare(marked.sets[name])),
  ]);
  const header = ['', 'K_1', 'K_1 + trees', 'K_1 + K_s', 'K_s alone', 'Default `rte train`', 'Shapes that recur'];
  printTable('What each kernel adds on the dev sets', header, rows);
  const splits = [MAIN_ROWS[0], MAIN_ROWS[4]];
  const results = splits.map((row) => [`${row.train} → ${row.test}`, withInterval(tested(standard, row))]);
  printTable('Default `rte train` on the test sets', ['Train → test', 'Accuracy'], results);
}
