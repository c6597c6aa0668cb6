import { rollups, sum } from 'd3-array';
import type { Analysis } from '../../alignment/analysis';
import type { Driver } from '../verdict';
import { describeProof, EDIT_FEATURES } from './edits';
import { factsOf } from './facts';
import type { Feature } from './feature';
import { REGIMES, regimeShares } from './regimes';
import { STRUCTURE_FEATURES } from './structure';
import { describeSupport, SUPPORT_FEATURES, TYPICAL_SUPPORT } from './support';

/** Each regime's own bias. It is where a verdict starts from, so it has no reason of its own. */
const BASE_RATE: Feature = { name: 'base-rate', toward: 'either', find: () => ({ value: 1, reason: () => '' }) };

const FEATURES = [BASE_RATE, ...SUPPORT_FEATURES, ...EDIT_FEATURES, ...STRUCTURE_FEATURES];

/** A model file stores its weights under these names. */
export const FEATURE_NAMES: readonly string[] = FEATURES.flatMap(({ name }) =>
  REGIMES.map((regime) => `${name}/${regime}`),
);
export const FEATURE_LEANINGS = FEATURES.flatMap(({ toward }) => REGIMES.map(() => toward));

export function pairFeatures(analysis: Analysis): Float32Array {
  const facts = factsOf(analysis);
  const shares = regimeShares(facts);
  const values = new Float32Array(FEATURE_NAMES.length);
  FEATURES.forEach((feature, i) => {
    const value = feature.find(facts)?.value ?? 0;
    shares.forEach((share, regime) => (values[i * REGIMES.length + regime] = share * value));
  });
  return values;
}

/** Puts into words the share that each feature, and the lexical similarity, has in a decision value. */
export function featureDrivers(analysis: Analysis, shares: ArrayLike<number>, lexicalShare: number): Driver[] {
  const facts = factsOf(analysis);
  const drivers = FEATURES.map((feature, i) => ({
    reason: feature.find(facts)?.reason() ?? '',
    weight: sum(REGIMES, (_, regime) => shares[i * REGIMES.length + regime]),
  }));
  // The similarity is never negative, so only its distance from the usual speaks for or against.
  const lexical = {
    reason: describeSupport(facts),
    weight: analysis.s1 > 0 ? lexicalShare * (1 - TYPICAL_SUPPORT / analysis.s1) : 0,
  };
  const presumption = {
    reason: describeProof(facts),
    weight: Math.min(0, shares[FEATURE_NAMES.indexOf('base-rate/minimal')]),
  };
  return rollups(
    [...drivers, lexical, presumption],
    (same) => sum(same, ({ weight }) => weight),
    ({ reason }) => reason,
  )
    .filter(([reason]) => reason !== '')
    .map(([reason, weight]) => ({ reason, weight }));
}
