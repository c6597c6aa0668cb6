import { mean, sum } from 'd3-array';
import { analysePair } from '../../src/alignment/analyse';
import type { Resources } from '../../src/alignment/resources';
import { scoreGenerality } from '../../src/generality/score-generality';
import { loadResources } from '../../src/host/resources';
import type { CountIndex } from '../../src/language/counts/count-index';
import { wordRuns } from '../../src/language/words';
import { LABEL_VALUES, type Direction } from '../../src/protocol/labels';
import { InputError } from '../../src/support/errors';
import { printTable } from '../table';
import { readPairSets, type DirectedPair } from './pair-sets';

type Method = (pair: DirectedPair) => Direction | null;

const percent = (share = NaN): string => (100 * share).toFixed(1);
const lower = (t: number, h: number): Direction | null => (t === h ? null : h < t ? 'H' : 'T');

/** Prints the direction's accuracy beside its baselines, and how pairs with no direction are called. */
export async function evaluateDirection(dataFolder: string): Promise<void> {
  const { resources, problems } = loadResources();
  if (!resources.counts || problems.length > 0) throw new InputError(problems.join('\n'));
  const { directed, others } = await readPairSets(dataFolder, resources);
  const methods = methodsOf(resources, resources.counts);
  printTable(
    'Direction accuracy, %',
    ['Set', 'Pairs', ...methods.keys(), 'Called', 'Right if called'],
    directed.map(([title, pairs]) => {
      const scores = [...methods.values()].map((method) => pairs.flatMap((pair) => scoresOf(method, pair)));
      const calls = scores[scores.length - 1].filter((score) => score !== 0.5);
      const shares = [...scores.map((each) => mean(each)), calls.length / (2 * pairs.length), mean(calls)];
      return [title, String(pairs.length), ...shares.map(percent)];
    }),
  );
  const values = [...LABEL_VALUES.general, null];
  printTable(
    'Calls on pairs with no direction, %',
    ['Set', 'Pairs', ...values.map((value) => value ?? 'cannot tell')],
    others.map(([title, pairs]) => {
      const calls = pairs.map((pair) => analysePair(pair, resources).general);
      return [
        title,
        String(pairs.length),
        ...values.map((value) => percent(mean(calls, (call) => Number(call === value)))),
      ];
    }),
  );
}

/** The baselines make a call wherever they can. Ours comes last. */
function methodsOf(resources: Resources, counts: CountIndex): Map<string, Method> {
  const words = (text: string): string[] => wordRuns(text, counts.language).flat();
  const summedIdf = (text: string): number => sum([...new Set(words(text))].sort(), (word) => counts.idf(word));
  const forcedAiss: Method = ({ t, h }) => {
    const { th, ht } = scoreGenerality(t, h, counts);
    return lower(ht, th);
  };
  return new Map<string, Method>([
    ['Shorter side', ({ t, h }) => lower(words(t).length, words(h).length)],
    ['Summed IDF', ({ t, h }) => lower(summedIdf(t), summedIdf(h))],
    ['Tuned AISs', forcedAiss],
    ['Alignment', (pair) => analysePair(pair, resources).general],
  ]);
}

/** In both orders. An answer other than H or T counts half. */
function scoresOf(method: Method, { t, h }: DirectedPair): number[] {
  const score = (call: Direction | null, right: Direction): number =>
    call === 'H' || call === 'T' ? Number(call === right) : 0.5;
  return [score(method({ t, h }), 'H'), score(method({ t: h, h: t }), 'T')];
}
