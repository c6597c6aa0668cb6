import { greatest, group, least, range, sum } from 'd3-array';
import { sidesOf, type Pair } from '../../format/pair';
import { seededRandom, shuffled } from '../../support/random';

/** Letter case, blanks and punctuation do not make a sentence another one. */
const keyOf = (sentence: string): string =>
  sentence
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, '');

/** Groups of pair indexes. Two pairs with a T or an H in common are in one group, and so are chains of such pairs. */
function linkedGroups(pairs: readonly Pair[]): number[][] {
  const parents = Int32Array.from(pairs.keys());
  const rootOf = (pair: number): number => {
    while (parents[pair] !== pair) pair = parents[pair] = parents[parents[pair]];
    return pair;
  };
  const firstWith = new Map<string, number>();
  pairs.forEach((pair, i) => {
    const { t, h } = sidesOf(pair);
    for (const key of [keyOf(t), keyOf(h)]) {
      const other = firstWith.get(key);
      if (other === undefined) firstWith.set(key, i);
      else parents[rootOf(i)] = rootOf(other);
    }
  });
  return [...group(range(pairs.length), rootOf).values()];
}

/** Parts of about the given shares, with no sentence in two of them. Pairs keep their order. */
export function partition<P extends Pair>(pairs: readonly P[], shares: readonly number[], seed: number): P[][] {
  const parts = shares.map((share) => ({ target: (share / sum(shares)) * pairs.length, members: [] as number[] }));
  const open = parts.filter(({ target }) => target > 0);
  const room = ({ target, members }: (typeof parts)[number]): number => target - members.length;
  // Large groups go first, while there is room. The rest come in random order, so that no part gets only small ones.
  const small = Math.min(...open.map(({ target }) => target)) / 4;
  const weight = ({ length }: number[]): number => Math.max(length, small);
  for (const members of shuffled(linkedGroups(pairs), seededRandom(seed)).sort((a, b) => weight(b) - weight(a))) {
    const fitting = open.filter((part) => room(part) >= members.length);
    const part = least(fitting, (each) => (each.members.length + members.length) / each.target) ?? greatest(open, room);
    for (const member of members) part?.members.push(member);
  }
  return parts.map(({ members }) => members.sort((a, b) => a - b).map((i) => pairs[i]));
}
