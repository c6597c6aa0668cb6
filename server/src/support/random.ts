import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { mixHash } from './hash';

/** Gives numbers in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // An LCG's first draws from neighbouring seeds are nearly equal, so the seed is scrambled.
  return randomLcg((mixHash(1, seed) >>> 0) / 2 ** 32);
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  return shuffler(random)([...items]);
}

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
