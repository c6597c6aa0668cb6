import type { Analysis, Anchor, Difference, Side } from '../../alignment/analysis';
import { indexesOf, phraseOf } from '../../alignment/sentence';
import { governors, structureOf } from '../../language/constituents';

/** What several features need to know of a pair. */
export interface Facts extends Analysis {
  /** For each token of H, the anchor that supports it. */
  anchorAt: (Anchor | undefined)[];
  /** H's content words that T does not support, less those that polarity lets H add. */
  missing: number[];
  /** For each token, the one it depends on, or -1. Empty without trees. */
  governors: { t: number[]; h: number[] };
}

export function factsOf(analysis: Analysis): Facts {
  const { t, h, anchors, differences, unsupported } = analysis;
  const anchorAt: Facts['anchorAt'] = [];
  for (const anchor of anchors) for (const token of indexesOf(anchor.h)) anchorAt[token] ??= anchor;
  const allowed = new Set(
    differences.flatMap((edit) => (edit.h && effectOf(edit) === 'keeps' ? indexesOf(edit.h) : [])),
  );
  const governorsOf = ({ tree }: Side): number[] => (tree ? governors(structureOf(tree)) : []);
  return {
    ...analysis,
    anchorAt,
    missing: unsupported.filter((token) => !allowed.has(token)),
    governors: { t: governorsOf(t), h: governorsOf(h) },
  };
}

/** Whether H stays true under a change of breadth, given the polarity where it stands. Null for any other difference. */
export function effectOf({ arrow, polarity }: Difference): 'keeps' | 'breaks' | 'flat' | null {
  if (arrow !== 'up' && arrow !== 'down') return null;
  if (polarity.monotonicity === 'flat') return 'flat';
  return arrow === polarity.monotonicity ? 'keeps' : 'breaks';
}

const MOST_QUOTED = 4;

/** Quotes tokens in ascending order, with neighbours as one phrase. */
export function quoteTokens(side: Side, tokens: readonly number[]): string {
  const ranges: { from: number; to: number }[] = [];
  for (const token of tokens) {
    const last = ranges.at(-1);
    if (last?.to === token) last.to++;
    else ranges.push({ from: token, to: token + 1 });
  }
  const quoted = ranges.slice(0, MOST_QUOTED).map((range) => quoteRange(side, range));
  return quoted.join(', ') + (ranges.length > MOST_QUOTED ? ' and more' : '');
}

export const quoteRange = (side: Side, range: { from: number; to: number }): string =>
  `“${phraseOf(side, range).slice(0, 60)}”`;
