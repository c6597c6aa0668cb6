import type { GeneralityScore } from '../generality/score';
import type { ParsedText, Polarity, TokenRange } from '../language/text';
import type { Tree } from '../language/tree';
import type { Arrow, Direction, Kind } from '../protocol/labels';

/** All that an analysis depends on, besides the loaded resources and options. */
export interface PairText {
  t: string;
  h: string;
  /** The user's own bracketed trees. */
  tTree?: string;
  hTree?: string;
}

/** What H's words are to T's. */
export type Relation =
  | 'identical'
  | 'inflection'
  | 'spelling'
  | 'synonym'
  | 'derivation'
  | 'acronym'
  | 'name'
  | 'number'
  | 'date'
  | 'hypernym'
  | 'hyponym'
  | 'entailment'
  | 'similar'
  | 'place'
  | 'pronoun'
  | 'associated';

/** Words that stand in the same place and do not support each other. */
export type Contrast = 'antonym' | 'co-hyponym' | 'unrelated';

/** A difference in how a sentence is built. `modal` is any hedge ("may", "tried to"); `roles` swaps who does what. */
type Edit = 'modifier' | 'conjunct' | 'disjunct' | 'negation' | 'quantifier' | 'preposition' | 'modal' | 'roles';

/** Where the knowledge behind an anchor or an arrow came from. */
export type Source = 'form' | 'wordnet' | 'counts' | 'syntax' | 'arithmetic';

/** How many documents hold T's word, H's word, and both. */
interface WordCounts {
  t: number;
  h: number;
  both: number;
}

/** Words of T that support words of H. */
export interface Anchor {
  t: TokenRange;
  h: TokenRange;
  relation: Relation;
  /** sim_w of Zanzotto and Moschitti's Eq. 2, in (0, 1]. */
  similarity: number;
  arrow: Arrow | null;
  source: Source;
  /** Only where the source is `counts`. */
  counts?: WordCounts;
  /** From 1, in H's order; anchors within one chunk on both sides share it. */
  placeholder: number;
}

/** One way in which H differs from T. A dropped phrase has no `h`, and an added one has no `t`. */
export interface Difference {
  type: 'replaced' | 'dropped' | 'added';
  t: TokenRange | null;
  h: TokenRange | null;
  /** Numbers and dates that disagree are a `number` or a `date` without an arrow. */
  relation: Relation | Contrast | Edit;
  /** Null where the difference is not one of breadth. */
  arrow: Arrow | null;
  source: Source;
  counts?: WordCounts;
  polarity: Polarity;
}

export interface Side extends ParsedText {
  /** One for each token. */
  polarity: Polarity[];
}

/** A pure function of a PairText, the resources and the options. Plain data, so that it can cross threads. */
export interface Analysis {
  t: Side;
  h: Side;
  anchors: Anchor[];
  differences: Difference[];
  /** Indexes of H's content words that have no anchor. */
  unsupported: number[];
  /** Null is "cannot tell". */
  general: Direction | null;
  /** What `general` rests on. With `balance`, the arrows do not all agree, but one way far outweighs the rest. */
  basis: 'arrows' | 'balance' | 'aiss' | 'different-facts' | 'none';
  kinds: Kind[];
  /** Null without a count index. */
  aiss: GeneralityScore | null;
  /** Zanzotto and Moschitti's Eq. 3 and Eq. 4. */
  s1: number;
  s2: number;
  /** The whole trees with placeholders propagated by heads. T is not pruned yet. */
  trees: { t: Tree; h: Tree } | null;
}
