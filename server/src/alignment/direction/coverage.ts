import { sum } from 'd3-array';
import type { AlignedSentence } from '../alignment';
import { LIGHT_WORDS } from '../function-words';
import { tokensWith } from '../sentence';

/** Links that rest on a guess have a lower similarity than this. */
const SURE_LINK = 0.5;
/** With a noun of its own in the place of the other's, a side must share this much to be called the more general. */
const SHARED_DESPITE_NOUN = 0.7;

export const isShared = ({ links }: AlignedSentence, token: number): boolean =>
  (links[token]?.similarity ?? 0) >= SURE_LINK;

/** The share of a side's content words that the other side has too. */
export function coverage(side: AlignedSentence): number {
  const words = tokensWith(side, 'content');
  return words.length === 0 ? 0 : words.filter((i) => isShared(side, i)).length / words.length;
}

/** The more general side says less than half on its own. Just half will do if that is more than one word. */
export function isMostlyShared(side: AlignedSentence): boolean {
  const { tokens, links } = side;
  const words = tokensWith(side, 'content');
  const share = sum(words, (i) => (isShared(side, i) ? 1 : LIGHT_WORDS.has(tokens[i].lemma) ? 0.5 : 0)) / words.length;
  if (words.some((i) => links[i]?.relation === 'unrelated' && tokens[i].wordClass === 'noun'))
    return share >= SHARED_DESPITE_NOUN;
  return share > 0.5 || (share === 0.5 && words.length > 2);
}
