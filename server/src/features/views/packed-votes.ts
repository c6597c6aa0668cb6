import type { Steps } from '../../entailment/steps';
import type { Pair } from '../../format/pair';

const PAIRS_A_STEP = 100;

/** Each pair's votes. Copying 50,000 objects to a worker would hold up a key press, and most pairs vote alike. */
export interface PackedVotes {
  /** The distinct lists of fields, as JSON. */
  patterns: string[];
  patternOfPair: Uint32Array;
}

export function* packVotes(pairs: readonly Pair[]): Steps<PackedVotes> {
  const patterns = new Map<string, number>();
  const patternOfPair = new Uint32Array(pairs.length);
  for (const [i, { fields }] of pairs.entries()) {
    const votes = fields.filter(({ name }) => name.includes('@') && !name.startsWith('note@'));
    const pattern = JSON.stringify({
      id: null,
      fields: votes.map(({ name, value, quoted }) => ({ name, value, quoted })),
    });
    patternOfPair[i] = patterns.get(pattern) ?? patterns.set(pattern, patterns.size).size - 1;
    if (i % PAIRS_A_STEP === 0) yield;
  }
  return { patterns: [...patterns.keys()], patternOfPair };
}

export function unpackVotes({ patterns, patternOfPair }: PackedVotes): Pair[] {
  const pairs = patterns.map((pattern) => JSON.parse(pattern) as Pair);
  return Array.from(patternOfPair, (pattern) => pairs[pattern]);
}
