import { randomUUID } from 'node:crypto';
import { contentHash } from '../support/hash';
import { sidesOf, type Pair } from './pair';

/** An id for a pair that is still to be written. It is random, so that it cannot collide with a colleague's. */
export const randomId = (): string => `p-${randomUUID().slice(-12)}`;

/**
 * Gives ids to pairs that have none, never one of `taken` and never twice. An id comes from the pair's text, so two
 * people who format copies of one file get the same ids, and their copies still merge.
 */
export function idGiver(taken: { has(id: string): boolean }): (pair: Pair) => string {
  const uses = new Map<string, number>();
  return (pair) => {
    const { t, h } = sidesOf(pair);
    const stem = `p-${contentHash(t, h).toString(36)}`;
    for (let use = (uses.get(stem) ?? 0) + 1; ; use++) {
      const id = use === 1 ? stem : `${stem}-${use}`;
      uses.set(stem, use);
      if (!taken.has(id)) return id;
    }
  };
}
