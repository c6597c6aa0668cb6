import { mean, sum } from 'd3-array';
import { analysePair } from '../../src/alignment/analyse';
import { accuracyOf } from '../../src/corpus/evaluation';
import { DEFAULT_GENERALITY } from '../../src/generality/options';
import { scoreGenerality } from '../../src/generality/score-generality';
import { readDocuments } from '../../src/host/read-documents';
import { buildCounts } from '../../src/language/counts/build-counts';
import { decodeCounts, type CountIndex } from '../../src/language/counts/count-index';
import { TokenStream } from '../../src/language/counts/token-stream';
import { inPercent } from '../../src/protocol/wording';
import { dataPath } from '../data';
import { readLabelledPairs } from '../pairs';
import { printTable, withInterval } from '../table';
import { baselinesOf, marksOf, type Method } from './methods';

const PUBLISHED = { ...DEFAULT_GENERALITY, rule: 'published', preprocessing: 'all-words' } as const;

/** Prints how often each method takes the hypothesis of a German RTE-3 entailment for the more general side. */
export async function evaluateGerman(dataFolder: string): Promise<void> {
  const text = new TokenStream('de');
  await readDocuments([dataPath(dataFolder, 'corpus', 'german-1.txt.gz')], false, text, () => {});
  const counts = decodeCounts(buildCounts(text).bytes);
  const pairs = await readLabelledPairs(dataFolder, 'rte3-translations/rte3_dev_de.xml');
  const entailments = pairs.filter(({ entails }) => entails);
  const rows = Object.entries(methods(counts)).map(([name, method]) => {
    const marks = marksOf(method, entailments);
    const share = (value: number): string => inPercent(mean(marks, (mark) => Number(mark === value)));
    // The two orders of a pair are one observation.
    return [name, withInterval(accuracyOf(sum(marks) / 2, entailments.length)), share(1), share(0), share(0.5)];
  });
  const title = `Direction on ${entailments.length} German RTE-3 entailments in both orders, %`;
  printTable(title, ['Method', 'Accuracy', 'Right', 'Wrong', 'Neither H nor T (counts half)'], rows);
}

function methods(counts: CountIndex): Record<string, Method> {
  return {
    ...baselinesOf(counts),
    'AISs as published, all words': ({ t, h }) => scoreGenerality(t, h, counts, PUBLISHED).general,
    'Tuned AISs': ({ t, h }) => scoreGenerality(t, h, counts).general,
    'The whole analysis': (pair) => analysePair(pair, { language: 'de', counts }).general,
  };
}
