import type { Constituent } from '../constituents';
import type { Token, TokenRange } from '../text';

/** An operator's words, in their sentence. */
export interface Site extends TokenRange {
  tokens: readonly Token[];
  leaves: readonly Constituent[];
  sentence: Constituent;
}

export type Test = (site: Site) => boolean;

/** Undefined outside the sentence. */
export function tokenAt({ tokens, sentence }: Site, index: number): Token | undefined {
  return index >= sentence.from && index < sentence.to ? tokens[index] : undefined;
}

/** In lower case; empty outside the sentence. */
export const wordAt = (site: Site, index: number): string => tokenAt(site, index)?.word.toLowerCase() ?? '';
export const tagAt = (site: Site, index: number): string => tokenAt(site, index)?.tag ?? '';

/** Makes a test of one token. The pattern may match its word, in lower case, or its tag. */
export function matching(pattern: string): (site: Site, index: number) => boolean {
  const whole = new RegExp(`^(?:${pattern})$`);
  return (site, index) => whole.test(wordAt(site, index)) || whole.test(tagAt(site, index));
}

function neighbour(pattern: string, indexOf: (site: Site) => number): Test {
  const matches = matching(pattern);
  return (site) => matches(site, indexOf(site));
}

export const before = (pattern: string): Test => neighbour(pattern, ({ to }) => to);
export const after = (pattern: string): Test => neighbour(pattern, ({ from }) => from - 1);
export const being = (pattern: string): Test => neighbour(pattern, ({ to }) => to - 1);

export const both =
  (first: Test, second: Test): Test =>
  (site) =>
    first(site) && second(site);

export const not =
  (test: Test): Test =>
  (site) =>
    !test(site);

/** The first index from `from` and below `to` that passes, or else `to`. */
export function firstWhere(site: Site, { from, to }: TokenRange, test: (site: Site, index: number) => boolean): number {
  let index = from;
  while (index < to && !test(site, index)) index++;
  return index;
}

export const isFiniteVerb = matching('VB[DPZ]|MD');
export const isRelativeWord = matching('WDT|WP|WP\\$');
export const isClause = ({ label }: Constituent): boolean => /^(S|SQ|SINV|SBARQ|FRAG|PRN)$/.test(label);
export const isNounPhrase = ({ label }: Constituent): boolean => label === 'NP' || label === 'WHNP';
