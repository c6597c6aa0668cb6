import type { Analysis, Anchor, Difference, Side } from '../../alignment/analysis';
import { indexesOf, single } from '../../alignment/sentence';
import { quoteRange } from '../../alignment/wording';
import type { TokenRange } from '../../language/text';
import { claimsOf, type Claim } from './claims';
import { tiesOf, type Tie } from './ties';

/** What several features need to know of a pair. */
export interface Facts extends Analysis {
  /** For each token of H, the anchor that supports it. */
  anchorAt: (Anchor | undefined)[];
  /** H's content words that T does not support, less those that polarity lets H add. */
  missing: number[];
  /** Both are empty without trees. */
  ties: { t: Tie[]; h: Tie[] };
  claims: Claim[];
}

export function factsOf(analysis: Analysis): Facts {
  const { t, h, anchors, differences, unsupported } = analysis;
  const anchorAt: Facts['anchorAt'] = [];
  for (const anchor of anchors) for (const token of indexesOf(anchor.h)) anchorAt[token] ??= anchor;
  const allowed = new Set(
    differences.flatMap((edit) => (edit.h && effectOf(edit) === 'keeps' ? indexesOf(edit.h) : [])),
  );
  const ties = { t: tiesOf(t), h: tiesOf(h) };
  return {
    ...analysis,
    anchorAt,
    missing: unsupported.filter((token) => !allowed.has(token)),
    ties,
    claims: claimsOf(analysis, anchorAt, ties),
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
  const ranges: TokenRange[] = [];
  for (const token of tokens) {
    const last = ranges.at(-1);
    if (last?.to === token) last.to++;
    else ranges.push(single(token));
  }
  const quoted = ranges.slice(0, MOST_QUOTED).map((range) => quoteRange(side, range));
  return quoted.join(', ') + (ranges.length > MOST_QUOTED ? ' and more' : '');
}
