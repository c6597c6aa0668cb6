// One added word decides a minimal pair and means little in a news pair, so each feature has a weight for each
// regime. That is the product of a kernel over features and a kernel over regimes.
import type { Analysis, Side } from '../../alignment/analysis';
import { sharedCount } from '../../support/multiset';

export const REGIMES = ['minimal', 'short', 'long'] as const;

const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

const wordsOf = ({ tokens }: Side): string[] =>
  tokens.map(({ lemma }) => lemma).filter((word) => /[\p{L}\p{N}]/u.test(word));

/** How far a pair belongs to each regime. The shares add up to 1. */
export function regimeShares(analysis: Analysis): number[] {
  const [t, h] = [wordsOf(analysis.t), wordsOf(analysis.h)];
  // In a sentence of four words, two swaps by WordNet are still a minimal pair.
  const swapped = analysis.anchors.filter(({ source, arrow }) => source === 'wordnet' && arrow !== null).length;
  const shared = sharedCount(t, h) + swapped;
  const minimal = ramp(shared / Math.max(1, Math.min(t.length, h.length)), 0.45, 0.75) * ramp(t.length - shared, 10, 5);
  const names = analysis.t.tokens.filter(({ tag }) => tag.startsWith('NNP')).length;
  const long = Math.max(ramp(t.length, 14, 24), ramp(names, 0, 2));
  return [minimal, (1 - minimal) * (1 - long), (1 - minimal) * long];
}
