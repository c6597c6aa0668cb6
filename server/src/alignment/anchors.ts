import { sum } from 'd3-array';
import { equivalent, looseWords, type Alignment, type Link } from './alignment';
import type { Analysis, Anchor } from './analysis';
import { headOf, indexesOf, single, tokensWith, type Sentence } from './sentence';

/** An anchor that has no placeholder yet. */
export type Support = Omit<Anchor, 'placeholder'>;

/** The links that give support. A word that H repeats more often than T is supported each time. */
export function supportsOf(alignment: Alignment): Support[] {
  const { t, h } = alignment;
  const inT = new Map(tokensWith(t, 'content').map((i) => [t.forms[i], i]));
  const repeats = looseWords(h).flatMap((j) => {
    const i = inT.get(h.forms[j]);
    return i === undefined ? [] : { ...equivalent('identical', 'form'), t: single(i), h: single(j) };
  });
  return [...alignment.links, ...repeats].filter(isSupport).sort((a, b) => a.h.from - b.h.from);
}

const isSupport = (link: Link): link is Link & Support => link.similarity > 0;

/** Section 5.1 of Zanzotto and Moschitti: anchors within one chunk on both sides share a placeholder. */
export function withPlaceholders(supports: Support[], t: Sentence, h: Sentence): Anchor[] {
  const placeholders = new Map<string, number>();
  return supports.map((support) => {
    const chunks = `${t.chunks[headOf(t, support.t)]} ${h.chunks[headOf(h, support.h)]}`;
    const placeholder = placeholders.get(chunks) ?? placeholders.size + 1;
    placeholders.set(chunks, placeholder);
    return { ...support, placeholder };
  });
}

/** Eq. 3 and Eq. 4 over `words`, the content words of H, and those of them that have no anchor. */
export function lexicalSimilarity(
  supports: Support[],
  h: Sentence,
  words: number[],
): Pick<Analysis, 's1' | 's2' | 'unsupported'> {
  const similarities = new Map(supports.flatMap((support) => indexesOf(support.h).map((j) => [j, support.similarity])));
  const mean = (weight: (j: number) => number): number =>
    sum(words, (j) => (similarities.get(j) ?? 0) * weight(j)) / (sum(words, weight) || 1);
  return { s1: mean((j) => h.weights[j]), s2: mean(() => 1), unsupported: words.filter((j) => !similarities.has(j)) };
}
