// The two language-independent systems of Pais et al., section 3.1. Each scores how far `text` entails `hypothesis`.
import { max, mean, range } from 'd3-array';
import type { CountIndex } from '../language/counts/count-index';
import { sharedCount } from '../support/multiset';
import { ratio } from './measures';
import { termVector } from './term-vector';

export type Baseline = (text: string[], hypothesis: string[], counts: CountIndex) => number;

/** P(H|T), Eq. 1. A word of T entails itself even if the index lacks it. */
export const glickmanDagan: Baseline = (text, hypothesis, counts) => {
  const given = new Set(text);
  const sources = termVector(text).terms;
  const { terms, weight } = termVector(hypothesis.filter((u) => !given.has(u)));
  const support = (u: string): number =>
    max(sources, (v) => ratio(counts.jointFrequency(u, v), counts.frequency(v))) ?? 0;
  return terms.reduce((product, u) => product * support(u), 1) ** weight;
};

const LONGEST_NGRAM = 4;

/** The mean share of T's n-grams that are in H, with a penalty where T is the shorter. */
export const bleu: Baseline = (text, hypothesis) => {
  const orders = range(1, Math.min(LONGEST_NGRAM, text.length) + 1);
  const precision = mean(orders, (n) => clippedPrecision(ngrams(text, n), ngrams(hypothesis, n))) ?? 0;
  return precision * Math.min(1, Math.exp(1 - ratio(hypothesis.length, text.length)));
};

const ngrams = (terms: string[], n: number): string[] =>
  range(terms.length - n + 1).map((at) => terms.slice(at, at + n).join('\t'));

const clippedPrecision = (candidate: string[], reference: string[]): number =>
  sharedCount(candidate, reference) / candidate.length;
