import { sort } from 'd3-array';
import { contentHash } from '../support/hash';

/** A side's distinct terms, all of one weight: X of Pais et al., Eq. 10–12. */
export interface TermVector {
  terms: string[];
  weight: number;
}

/** Every term meets every term of the other side, so a longer side is sampled. */
const MAX_TERMS = 128;

/** Weights are 1, unless each term of a sample stands for several. The sample does not depend on word order. */
export function termVector(terms: readonly string[]): TermVector {
  const distinct = [...new Set(terms)];
  if (distinct.length <= MAX_TERMS) return { terms: distinct, weight: 1 };
  return {
    terms: sort(distinct, (term) => contentHash(term)).slice(0, MAX_TERMS),
    weight: distinct.length / MAX_TERMS,
  };
}
