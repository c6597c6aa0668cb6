import { greatest } from 'd3-array';
import { STOP_LISTS } from './stop-lists';
import { stopWords } from './stop-words';
import { wordRuns } from './words';

/** Running text has at least this share of its own language's stop words. */
const LEAST_SHARE = 0.15;
/** One English word, such as "dog", may be another language's stop word. */
const LEAST_DISTINCT = 4;

/** The language that a text is plainly in, by its stop words, if that is not the expected one. */
export function otherLanguage(text: string, expected: string): string | undefined {
  const words = wordRuns(text, expected).flat();
  const hits = (language: string): string[] => words.filter((word) => stopWords(language).has(word));
  const [needed, own] = [LEAST_SHARE * words.length, hits(expected).length];
  if (own >= needed) return undefined;
  const candidates = [...STOP_LISTS.keys()].filter((language) => new Set(hits(language)).size >= LEAST_DISTINCT);
  const best = greatest(candidates, (language) => hits(language).length);
  return best !== undefined && hits(best).length >= Math.max(needed, 2 * own) ? best : undefined;
}
