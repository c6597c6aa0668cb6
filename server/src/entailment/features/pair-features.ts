import type { Analysis } from '../../alignment/analysis';
import type { Driver } from '../verdict';

interface Feature {
  name: string;
  value(analysis: Analysis): number;
  reason(analysis: Analysis): string;
}

const FEATURES: Feature[] = [
  {
    name: 'coverage',
    value: ({ s2 }) => 2 * s2 - 1,
    reason: ({ s2 }) => `T supports ${Math.round(100 * s2)}% of H's words`,
  },
  {
    name: 'unsupported',
    value: ({ unsupported }) => Math.log1p(unsupported.length),
    reason: ({ h, unsupported }) => `nothing in T supports ${unsupported.map((i) => h.tokens[i].word).join(', ')}`,
  },
];

/** A model file stores its weights under these names. */
export const FEATURE_NAMES: readonly string[] = FEATURES.map(({ name }) => name);

export function pairFeatures(analysis: Analysis): Float32Array {
  return Float32Array.from(FEATURES, (feature) => feature.value(analysis));
}

/** Puts into words the share that each feature, and the lexical similarity, has in a decision value. */
export function featureDrivers(analysis: Analysis, shares: ArrayLike<number>, lexicalShare: number): Driver[] {
  return FEATURES.map((feature, i) => ({
    reason: feature.reason(analysis),
    weight: shares[i] + (feature.name === 'coverage' ? lexicalShare : 0),
  }));
}
