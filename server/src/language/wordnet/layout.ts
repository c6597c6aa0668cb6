// What the compiler and the reader of wordnet.bin agree on.
import type { FileFormat } from '../../support/container';
import type { WordClass } from '../text';

export const LEXICON_FORMAT: FileFormat = { kind: 'WordNet lexicon', version: 1 };

/**
 * Links from a synset to a synset. A hypernym may be the class of an instance, and `within` joins places only.
 * `genus` and `trait` lead to words of the definition, and `variant` from an informal word to the plain one.
 */
export const SYNSET_LINKS = [
  'hypernym',
  'entails',
  'similar',
  'antonym',
  'within',
  'genus',
  'trait',
  'variant',
] as const;
export type SynsetLink = (typeof SYNSET_LINKS)[number];

/** Links from a word to a word. */
export const WORD_LINKS = ['derivation', 'pertainym'] as const;
export type WordLinkKind = (typeof WORD_LINKS)[number];

/** A list entry is the id of a word or a synset in its low bits, under a tag that says more about it. */
const ID_BITS = 18;
export const packEntry = (id: number, tag: number): number => (tag << ID_BITS) | id;
export const idOf = (entry: number): number => entry & ((1 << ID_BITS) - 1);
export const tagOf = (entry: number): number => entry >>> ID_BITS;

/** Information content is stored in these fractions of a nat. */
export const INFORMATION_SCALE = 2048;

/** WordNet's lexicographer files, by their numbers in lexnames(5WN). */
export const CATEGORY = {
  adverb: 2,
  firstNoun: 3,
  location: 15,
  naturalObject: 17,
  person: 18,
  firstVerb: 29,
  participle: 44,
};

export function classOfCategory(category: number): WordClass {
  if (category < CATEGORY.adverb || category >= CATEGORY.participle) return 'adjective';
  if (category === CATEGORY.adverb) return 'adverb';
  return category < CATEGORY.firstVerb ? 'noun' : 'verb';
}
