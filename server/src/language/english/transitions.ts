// The shift-reduce system of Zhu et al. (2013), over trees binarised around their heads.
import { mixHash } from '../../support/hash';
import type { Tree } from '../tree';
import { TAGS, type Tagging } from './tagger';

export const PHRASES =
  'NP VP PP S ADJP SBAR ADVP PRN WHNP FRAG QP WHADVP INTJ LST SQ UCP CONJP SBARQ SINV WHPP WHADJP PRT'.split(' ');

/** A run of single-child phrases is one action. Outermost first. */
export const CHAINS = [
  ...'NP VP S ADJP SBAR ADVP PRT WHNP WHADVP INTJ FRAG LST PP PRN SQ'.split(' '),
  ...'S>VP S>NP S>ADJP SBAR>S SBAR>S>VP FRAG>NP FRAG>ADJP FRAG>PP FRAG>ADVP SQ>VP NP>QP'.split(' '),
].map((chain) => chain.split('>'));

export const SHIFT = 0;
export const SHIFT_RUNNER_UP = 1;
export const FINISH = 2;
export const FIRST_UNARY = 3;
const FIRST_REDUCE = FIRST_UNARY + CHAINS.length;
export const ACTION_COUNT = FIRST_REDUCE + PHRASES.length * 4;

/** A reduction is a phrase and these flags. A partial phrase still lacks some of its children. */
const HEAD_RIGHT = 1;
const PARTIAL = 2;

export const reduceAction = (phrase: number, isHeadRight: boolean, isPartial: boolean): number =>
  FIRST_REDUCE + phrase * 4 + (isHeadRight ? HEAD_RIGHT : 0) + (isPartial ? PARTIAL : 0);

export const isUnary = (action: number): boolean => action >= FIRST_UNARY && action < FIRST_REDUCE;

/** Labels number the tags first, then each phrase as whole and as partial. */
const phraseLabel = (phrase: number, isPartial: boolean): number => TAGS.length + phrase * 2 + (isPartial ? 1 : 0);
export const LABEL_COUNT = phraseLabel(PHRASES.length, false);
const CHAIN_LABELS = CHAINS.map(([top]) => phraseLabel(PHRASES.indexOf(top), false));

/** A parser state, which is also the top of its stack. States share what lies below them. */
export class State {
  label = -1;
  /** The head word's index and tag. */
  head = -1;
  tag = -1;
  /** The words that the top item covers. `to` is also the next word to shift. */
  from = 0;
  to = 0;
  firstTag = -1;
  lastTag = -1;
  /** A hash of the labels of its children so far. */
  rule = 0;
  /** The phrase that the item is a part of, or -1 if it is whole. */
  partOf = -1;
  /** A hash of the stack's items, without their insides. */
  outline = 0;
  below: State | null = null;
  left: State | null = null;
  right: State | null = null;

  constructor(
    readonly previous: State | null = null,
    readonly action = -1,
    readonly score = 0,
  ) {}
}

export function advance(state: State, action: number, score: number, tags: readonly Tagging[]): State {
  const next = new State(state, action, score);
  if (action >= FIRST_REDUCE) reduce(next, state.below ?? state, state);
  else if (action >= FINISH) raise(next, state);
  else {
    const { tag, runnerUp } = tags[state.to];
    next.label = next.tag = next.firstTag = next.lastTag = action === SHIFT ? tag : runnerUp;
    next.head = next.from = state.to;
    next.to = state.to + 1;
    next.below = state.to === 0 ? null : state;
  }
  const item = ((next.to * 128 + next.head) * 128 + next.label) * 64 + next.tag;
  next.outline = mixHash(next.below?.outline ?? 0, item) >> 2;
  return next;
}

function cover(next: State, first: State, last: State, head: State): void {
  next.head = head.head;
  next.tag = head.tag;
  next.from = first.from;
  next.firstTag = first.firstTag;
  next.to = last.to;
  next.lastTag = last.lastTag;
  next.below = first.below;
  next.left = first;
}

function raise(next: State, child: State): void {
  cover(next, child, child, child);
  if (next.action !== FINISH) next.label = CHAIN_LABELS[next.action - FIRST_UNARY];
  next.rule = next.action * 256 + child.label;
}

function reduce(next: State, left: State, right: State): void {
  const code = next.action - FIRST_REDUCE;
  const isPartial = (code & PARTIAL) !== 0;
  cover(next, left, right, code & HEAD_RIGHT ? right : left);
  next.right = right;
  next.label = phraseLabel(code >> 2, isPartial);
  next.partOf = isPartial ? code >> 2 : -1;
  // Kept to 30 bits, which the engine stores without boxing.
  next.rule = mixHash(left.partOf < 0 ? left.label : left.rule, right.partOf < 0 ? right.label : right.rule) >> 2;
}

/** A head takes its right siblings first, then its left ones. No allowed action leads to a dead end. */
export function isAllowed(state: State, action: number, tags: readonly Tagging[]): boolean {
  const hasWords = state.to < tags.length;
  const isGrowingLeft = state.partOf >= 0 && ((state.action - FIRST_REDUCE) & HEAD_RIGHT) !== 0;
  if (action < FINISH) return hasWords && !isGrowingLeft && (action === SHIFT || tags[state.to].runnerUp >= 0);
  if (action === FINISH) return !hasWords && state.below === null;
  if (action < FIRST_REDUCE) return state.to > 0 && state.partOf < 0 && !isUnary(state.action);
  if (state.below === null) return false;
  const code = action - FIRST_REDUCE;
  const head = code & HEAD_RIGHT ? state : state.below;
  const sibling = code & HEAD_RIGHT ? state.below : state;
  if (sibling.partOf >= 0 || (head.partOf >= 0 && head.partOf !== code >> 2)) return false;
  const hasLeftSibling = state.below.below !== null && state.below.below.partOf < 0;
  return (code & PARTIAL) === 0 || hasLeftSibling || (hasWords && (code & HEAD_RIGHT) === 0);
}

/** The trees that an item stands for: one, or the children so far of a partial phrase. */
export function treesOf(item: State, words: readonly string[]): Tree[] {
  const { action, left, right } = item;
  if (left === null) return [{ label: TAGS[item.tag], children: [], word: words[item.head] }];
  const children = right === null ? treesOf(left, words) : [...treesOf(left, words), ...treesOf(right, words)];
  if (action === FINISH || item.partOf >= 0) return children;
  const labels = isUnary(action) ? CHAINS[action - FIRST_UNARY] : [PHRASES[(action - FIRST_REDUCE) >> 2]];
  return labels.reduceRight((inner, label) => [{ label, children: inner }], children);
}
