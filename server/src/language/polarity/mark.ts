import type { ParsedText, Polarity } from '../text';

/** One polarity for each token. */
export function markPolarity({ tokens }: ParsedText): Polarity[] {
  return tokens.map(() => ({ monotonicity: 'up', triggers: [] }));
}
