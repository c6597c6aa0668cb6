import type { Tree } from './tree';

/** UTF-16 offsets into a side's text as typed. */
export interface Span {
  start: number;
  end: number;
}

/** A run of tokens, `from` inclusive and `to` exclusive. */
export interface TokenRange {
  from: number;
  to: number;
}

/** The models store a class by its place here. */
export const WORD_CLASSES = ['noun', 'verb', 'adjective', 'adverb'] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

export interface Token extends Span {
  /** As the treebank spells it: a bracket is `-LRB-`. */
  word: string;
  /** In lower case. Without English resources it is the word form. */
  lemma: string;
  /** A Penn tag; empty for an untagged language. */
  tag: string;
  /** Null for closed classes, auxiliaries, and untagged text. */
  wordClass: WordClass | null;
}

export interface ParsedText {
  text: string;
  tokens: Token[];
  /** Its preterminals are the tokens, in order. Null where there is neither a parser nor a tree from the user. */
  tree: Tree | null;
}

/** What keeps a sentence true at a word: a broader word (`up`), a narrower one (`down`), or neither (`flat`). */
export type Monotonicity = 'up' | 'down' | 'flat';

export interface Polarity {
  monotonicity: Monotonicity;
  /** The operators that made it so, outermost first: "not", "all", "at most". */
  triggers: readonly TokenRange[];
}
