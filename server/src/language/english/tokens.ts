import type { Span, Token, WordClass } from '../text';
import type { Lexicon } from './lexicon';

export interface TaggedWord extends Span {
  word: string;
  tag: string;
}

const WORD_CLASSES = new Map<string, WordClass>([
  ['NN', 'noun'],
  ['VB', 'verb'],
  ['JJ', 'adjective'],
  ['RB', 'adverb'],
]);

const FUNCTION_WORDS = new Set(['be', 'not']);

/** Adds lemmas and word classes. Without a lexicon a lemma is the word in lower case. */
export function toTokens(words: readonly TaggedWord[], lexicon?: Lexicon): Token[] {
  return words.map(({ start, end, word, tag }, index) => {
    const lemma = lexicon?.lemma(word, tag) ?? word.toLowerCase();
    const isClosed = FUNCTION_WORDS.has(lemma) || isAuxiliary(lemma, words, index);
    return { start, end, word, lemma, tag, wordClass: isClosed ? null : (WORD_CLASSES.get(tag.slice(0, 2)) ?? null) };
  });
}

const AUXILIARY_REACH = 4;

/** "Have" and "do" are auxiliaries when only adverbs or a pronoun stand between them and a verb. */
function isAuxiliary(lemma: string, words: readonly TaggedWord[], index: number): boolean {
  if (lemma !== 'have' && lemma !== 'do') return false;
  const following = words.slice(index + 1, index + 1 + AUXILIARY_REACH);
  const next = following.find(({ tag }) => tag !== 'RB' && tag !== 'PRP');
  return lemma === 'have' ? next?.tag === 'VBN' || next?.tag === 'VBD' : next?.tag === 'VB' || next?.tag === 'VBP';
}
