import { LRUCache } from 'lru-cache';
import * as stopword from 'stopword';
import { STOP_LISTS } from './stop-lists';
import { normalizeWord, primaryLanguage } from './words';

const byTag = new LRUCache<string, ReadonlySet<string>>({
  max: 32,
  memoMethod: (tag) => build(primaryLanguage(tag) ?? ''),
});

/**
 * Normalised words that say nothing of a sentence's breadth; never a negation, quantifier, conditional or number.
 * Empty for a language whose list has not been cleared of those.
 */
export function stopWords(tag: string): ReadonlySet<string> {
  return byTag.memo(tag);
}

function build(language: string): ReadonlySet<string> {
  const source = STOP_LISTS.get(language === 'no' ? 'nb' : language);
  if (!source) return new Set();
  const { list, except, also = '' } = source;
  const kept = new RegExp(`^(?:\\d+|${except.normalize('NFKC').trim().replace(/\s+/g, '|')})$`, 'u');
  const words = [...stopword[list], ...also.split(' ')].map((word) => normalizeWord(word, language));
  return new Set(words.filter((word) => word !== '' && !kept.test(word)));
}
