import type { Facts } from './facts';

export interface Finding {
  /** About 1 for a clear case. */
  value: number;
  /** What was found, in plain text. Findings with the same reason make one driver. */
  reason(): string;
}

export interface Feature {
  /** A model file stores its weight under this name. */
  name: string;
  /** Which way a positive value can move the shipped model's verdict, so that its reason never reads backwards. */
  toward: 'entails' | 'not' | 'either';
  find(facts: Facts): Finding | null;
}

/** 1 for one case, and ever less for each further one. */
export const diminishing = (count: number): number => Math.log2(1 + count);
