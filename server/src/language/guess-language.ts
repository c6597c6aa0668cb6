import { greatest } from 'd3-array';
import { STOP_LISTS } from './stop-lists';
import { stopWords } from './stop-words';
import { wordRuns } from './words';

/** Running text has at least this share of its own language's stop words. */
const LEAST_SHARE = 0.15;
const LEAST_WORDS = 5;

/** The language that a text is plainly in, by its stop words, if that is not the expected one. */
export function otherLanguage(text: string, expected: string): string | undefined {
  const words = wordRuns(text, expected).flat();
  const hits = (language: string): number => words.filter((word) => stopWords(language).has(word)).length;
  const needed = Math.max(LEAST_WORDS, LEAST_SHARE * words.length);
  if (hits(expected) >= LEAST_SHARE * words.length) return undefined;
  const best = greatest(STOP_LISTS.keys(), hits);
  return best !== undefined && hits(best) >= Math.max(needed, 2 * hits(expected)) ? best : undefined;
}
