// Ways to tell which side is the more general, and how they are marked.
import { sum } from 'd3-array';
import type { CountIndex } from '../../src/language/counts/count-index';
import { wordRuns } from '../../src/language/words';
import type { Direction } from '../../src/protocol/labels';
import type { DirectedPair } from './pair-sets';

export type Method = (pair: DirectedPair) => Direction | null;

export const lowerSide = (t: number, h: number): Direction | null => (t === h ? null : h < t ? 'H' : 'T');

export function baselinesOf(counts: CountIndex): Record<string, Method> {
  const words = (text: string): string[] => wordRuns(text, counts.language).flat();
  // Sorted, so that the same words in another order round to the same sum.
  const summedIdf = (text: string): number => sum([...new Set(words(text))].sort(), (word) => counts.idf(word));
  return {
    'Shorter side': ({ t, h }) => lowerSide(words(t).length, words(h).length),
    'Summed IDF': ({ t, h }) => lowerSide(summedIdf(t), summedIdf(h)),
  };
}

/** Each pair is asked in both orders. An answer other than H or T counts half. */
export function marksOf(method: Method, pairs: readonly DirectedPair[]): number[] {
  const mark = (call: Direction | null, right: Direction): number =>
    call === 'H' || call === 'T' ? Number(call === right) : 0.5;
  return pairs.flatMap(({ t, h }) => [mark(method({ t, h }), 'H'), mark(method({ t: h, h: t }), 'T')]);
}
