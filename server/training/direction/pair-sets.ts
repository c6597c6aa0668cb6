import type { Resources } from '../../src/alignment/resources';
import { goldLabel } from '../../src/format/labels';
import { sidesOf, type Pair } from '../../src/format/pair';
import { readCorpus } from '../../src/host/read-corpus';
import { seededRandom } from '../../src/support/random';
import { dataPath } from '../data';
import { sampleOf } from '../pairs';
import { withSwappedWord } from './swaps';

/** In a set with a known direction, H is the more general side. */
export interface DirectedPair {
  t: string;
  h: string;
}

type PairSets = [title: string, pairs: DirectedPair[]][];

const NEGATION = /\b(no|not|nobody|none|nothing|never|without)\b|n't/i;
/** Larger sets are sampled. */
const SAMPLE = 1000;

const column = ({ fields }: Pair, name: string): string => fields.find((field) => field.name === name)?.value ?? '';
const sampled = <T>(items: Iterable<T>): T[] => sampleOf(items, SAMPLE);
const labelled = (pairs: readonly Pair[], label: string): DirectedPair[] =>
  sampled(pairs.filter((pair) => goldLabel(pair, 'entails') === label)).map(sidesOf);

/** The sets whose direction is known, and those in which neither side should be called the more general. */
export async function readPairSets(
  dataFolder: string,
  resources: Resources,
): Promise<{ directed: PairSets; others: PairSets }> {
  const read = async (file: string): Promise<readonly Pair[]> =>
    (await readCorpus(dataPath(dataFolder, 'pairs', file))).pairs;
  const sick = await read('sick/SICK_train_trial_both_directions.tsv');
  const sickWith = (ab: string, ba: string): Pair[] =>
    sick.filter(
      (pair) => column(pair, 'entailment_AB') === `A_${ab}_B` && column(pair, 'entailment_BA') === `B_${ba}_A`,
    );
  const oneWay = sickWith('entails', 'neutral').filter(
    (pair) => !NEGATION.test(`${sidesOf(pair).t} ${sidesOf(pair).h}`),
  );
  const isOfTheRest = (pair: Pair): boolean => column(pair, 'SemEval_set') === 'TRIAL' || Number(pair.id) % 3 === 0;
  const [upward, downward] = [await read('med/HELP_upward.tsv'), await read('med/HELP_downward.tsv')];
  const snli = await read('train/snli_test.tsv.gz');
  return {
    directed: [
      ['SICK one-way entailments, tuned on', oneWay.filter((pair) => !isOfTheRest(pair)).map(sidesOf)],
      ['SICK one-way entailments, the rest', oneWay.filter(isOfTheRest).map(sidesOf)],
      [
        'One word swapped, HELP',
        [...upward.map((pair) => directed(pair, true)), ...downward.map((pair) => directed(pair, false))],
      ],
      ['One word swapped, generated', swappedPairs(snli, resources)],
      ['SNLI test entailments', labelled(snli, 'yes')],
      ['RTE-3 dev entailments', labelled(await read('rte/rte3_dev.xml'), 'yes')],
    ],
    others: [
      ['SICK, entailment both ways', sickWith('entails', 'entails').map(sidesOf)],
      ['SICK, neutral both ways', sampled(sickWith('neutral', 'neutral')).map(sidesOf)],
      ['SICK, contradiction both ways', sickWith('contradicts', 'contradicts').map(sidesOf)],
      ['Breaking NLI contradictions', labelled(await read('train/breaking_nli.jsonl.gz'), 'contradiction')],
      ['SNLI test contradictions', labelled(snli, 'contradiction')],
      [
        'Unrelated SNLI sentences',
        sampled(snli)
          .map(sidesOf)
          .map(({ t }, i, all) => ({ t, h: all[(i + 1) % all.length].h })),
      ],
    ],
  };
}

/** A broader word keeps entailment in an upward context, and breaks it in a downward one. */
function directed(pair: Pair, isUpward: boolean): DirectedPair {
  const { t, h } = sidesOf(pair);
  return (goldLabel(pair, 'entails') === 'yes') === isUpward ? { t, h } : { t: h, h: t };
}

function swappedPairs(pairs: readonly Pair[], { parser, lexicon }: Resources): DirectedPair[] {
  if (!parser || !lexicon) return [];
  const random = seededRandom(2);
  return sampled(new Set(pairs.map((pair) => sidesOf(pair).h))).flatMap((text) =>
    withSwappedWord(text, parser, lexicon, random),
  );
}
