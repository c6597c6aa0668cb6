import * as stopword from 'stopword';
import { STOP_LISTS } from './stop-lists';
import { normalizeWord, primaryLanguage } from './words';

const NONE: ReadonlySet<string> = new Set();
const built = new Map<string, ReadonlySet<string>>();

/**
 * Normalised words that say nothing of a sentence's breadth; never a negation, quantifier, conditional or number.
 * Empty for a language whose list has not been cleared of those.
 */
export function stopWords(tag: string): ReadonlySet<string> {
  const known = built.get(tag);
  if (known) return known;
  const language = primaryLanguage(tag) ?? '';
  const source = STOP_LISTS.get(language);
  if (!source) return NONE;
  const { list, except, also = '' } = source;
  const kept = new RegExp(`^(?:\\d+|${except.normalize('NFKC').trim().replace(/\s+/g, '|')})$`, 'u');
  const words = [...stopword[list], ...also.split(' ')].map((word) => normalizeWord(word, language));
  const result = new Set(words.filter((word) => word !== '' && !kept.test(word)));
  built.set(language, result);
  return result;
}
