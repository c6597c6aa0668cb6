import type { Token } from '../text';
import { wordClassOfTag, type Morphology } from './morphology';
import type { Word } from './tokenizer';

interface TaggedWord extends Word {
  tag: string;
}

const FUNCTION_WORDS = new Set(['be', 'not']);

/** Adds lemmas and word classes. Without a morphology a lemma is the word in lower case. */
export function toTokens(words: readonly TaggedWord[], morphology?: Morphology): Token[] {
  return words.map(({ start, end, word, tag }, index) => {
    const lemma = morphology?.lemma(word, tag) ?? word.toLowerCase();
    const isClosed = FUNCTION_WORDS.has(lemma) || isAuxiliary(lemma, words, index);
    return { start, end, word, lemma, tag, wordClass: isClosed ? null : wordClassOfTag(tag) };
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
