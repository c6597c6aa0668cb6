// What the definitions say beyond the pointers.
import { greatest, group, sum } from 'd3-array';
import { stopWords } from '../../src/language/stop-words';
import type { Database, Entry, Synset } from './database';

/** Each word is given as the key of its commonest sense. */
export interface Definition {
  /** What it is said to be a kind of: the "cat" of a kitten, "young domestic cat". */
  genus: string[];
  /** What sets it apart: "young". */
  traits: string[];
}

const MOST_TRAITS = 2;
const REGISTER = /\b(informal|polite|familiar|colloquial|slang|uncomplimentary) (terms?|names?) (of address )?for\b/;

/** "Dad" is filed under "father", but is only a less formal word for it. */
export const isRegisterVariant = ({ definition }: Synset): boolean => REGISTER.test(definition);

export function definitionReader({ entries }: Database): (synset: Synset) => Definition {
  const byLemma = group(entries, ({ lemma }) => lemma);
  const usualReading = (word: string): Entry | undefined =>
    stopWords('en').has(word)
      ? undefined
      : greatest(byLemma.get(word) ?? [], ({ senses }) => sum(senses, ({ count }) => count + 1));
  const keys = (found: (Entry | undefined)[]): string[] => found.flatMap((entry) => entry?.senses[0].key ?? []);
  return ({ definition, wordClass, words }) => {
    const isCommonWord = words.some((word) => /^[a-z]+$/.test(word));
    if (!isCommonWord || (wordClass !== 'noun' && wordClass !== 'verb')) return { genus: [], traits: [] };
    const readings = definition
      .trim()
      .split(/[\s,]+/)
      .map(usualReading);
    const ofClass = (entry: Entry | undefined): boolean => entry?.wordClass === wordClass;
    const first =
      wordClass === 'verb' ? readings[0] : readings.find((entry, i) => ofClass(entry) && !ofClass(readings[i + 1]));
    // A synonym may be a definition too: a boy is a "male child".
    const heads = words
      .map((word) => word.split(' '))
      .filter((parts) => parts.length === 2 && usualReading(parts[0])?.wordClass === 'adjective')
      .map(([, head]) => usualReading(head));
    const traits = readings.filter((entry) => entry?.wordClass === (wordClass === 'noun' ? 'adjective' : 'adverb'));
    return { genus: keys([first, ...heads].filter(ofClass)), traits: keys(traits.slice(0, MOST_TRAITS)) };
  };
}
