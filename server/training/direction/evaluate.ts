import { mean } from 'd3-array';
import { analysePair } from '../../src/alignment/analyse';
import type { Resources } from '../../src/alignment/resources';
import { scoreGenerality } from '../../src/generality/score-generality';
import { loadResources } from '../../src/host/resources';
import type { CountIndex } from '../../src/language/counts/count-index';
import { LABEL_VALUES } from '../../src/protocol/labels';
import { inPercent } from '../../src/protocol/wording';
import { InputError } from '../../src/support/errors';
import { printTable } from '../table';
import { baselinesOf, lowerSide, marksOf, type Method } from './methods';
import { readPairSets } from './pair-sets';

/** Prints the direction's accuracy beside its baselines, and how pairs with no direction are called. */
export async function evaluateDirection(dataFolder: string): Promise<void> {
  const { resources, problems } = loadResources();
  if (!resources.counts || problems.length > 0) throw new InputError(problems.join('\n'));
  const { directed, others } = await readPairSets(dataFolder, resources);
  const methods = methodsOf(resources, resources.counts);
  printTable(
    'Direction accuracy, %',
    ['Set', 'Pairs', ...Object.keys(methods), 'Called', 'Right if called'],
    directed.map(([title, pairs]) => {
      const scores = Object.values(methods).map((method) => marksOf(method, pairs));
      const calls = scores[scores.length - 1].filter((score) => score !== 0.5);
      const shares = [...scores.map((each) => mean(each)), calls.length / (2 * pairs.length), mean(calls)];
      return [title, String(pairs.length), ...shares.map(inPercent)];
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
        ...values.map((value) => inPercent(mean(calls, (call) => Number(call === value)))),
      ];
    }),
  );
}

/** The baselines make a call wherever they can. Ours comes last. */
function methodsOf(resources: Resources, counts: CountIndex): Record<string, Method> {
  const forcedAiss: Method = ({ t, h }) => {
    const { th, ht } = scoreGenerality(t, h, counts);
    return lowerSide(ht, th);
  };
  return {
    ...baselinesOf(counts),
    'Tuned AISs': forcedAiss,
    Alignment: (pair) => analysePair(pair, resources).general,
  };
}
