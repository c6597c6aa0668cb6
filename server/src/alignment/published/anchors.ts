import { greatest, group, rollup } from 'd3-array';
import type { Token, WordClass } from '../../language/text';
import type { Lexicon } from '../../language/wordnet/lexicon';
import type { Alignment } from '../alignment';
import type { Support } from '../anchors';
import type { WordResources } from '../options';
import { single, type Sentence } from '../sentence';
import { partnersIn, type Word } from './word-similarity';

/** Numerals count as nouns, as they do in WordNet. */
const classOf = ({ tag, wordClass }: Token): WordClass | null => (tag === 'CD' ? 'noun' : wordClass);

/** The paper's W: nouns, verbs, adjectives and adverbs, or all but stop words where the tags are not English ones. */
export function openClassWords({ tokens, roles }: Sentence): number[] {
  const isTagged = tokens.some(({ wordClass }) => wordClass !== null);
  return [...tokens.keys()].filter(
    (i) => roles[i] !== 'punctuation' && (isTagged ? classOf(tokens[i]) !== null : roles[i] === 'content'),
  );
}

/**
 * Anchors as in section 4.1 of Zanzotto and Moschitti. Of equally similar words of T, a word of H takes the one whose
 * chunk serves most of its own chunk, which gives fewer placeholders (section 5.1). The alignment only lends arrows.
 */
export function publishedSupports({ t, h }: Alignment, switches: WordResources, lexicon?: Lexicon): Support[] {
  const partnersOf = partnersIn(wordsOf(t), switches, lexicon);
  const words = wordsOf(h).map((word) => ({ token: word.token, partners: partnersOf(word) }));
  return [...group(words, ({ token }) => h.chunks[token]).values()].flatMap((chunk) => {
    const offers = chunk.flatMap(({ partners }) => [...new Set(partners.map(({ token }) => t.chunks[token]))]);
    const served = rollup(
      offers,
      ({ length }) => length,
      (tChunk) => tChunk,
    );
    return chunk.flatMap(({ token: j, partners }) => {
      const best = greatest(partners, ({ token }) => served.get(t.chunks[token]));
      if (!best) return [];
      const { token: i, ...match } = best;
      return {
        ...match,
        t: single(i),
        h: single(j),
        arrow: h.links[j] === t.links[i] ? (h.links[j]?.arrow ?? null) : null,
      };
    });
  });
}

function wordsOf(side: Sentence): Word[] {
  return openClassWords(side).map((token) => {
    return { token, form: side.forms[token], lemma: side.tokens[token].lemma, wordClass: classOf(side.tokens[token]) };
  });
}
