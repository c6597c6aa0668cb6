// Each tie between two of H's words is a claim. T bears it out if it ties their partners as closely.
import { group, pairs } from 'd3-array';
import type { Analysis, Anchor } from '../../alignment/analysis';
import { indexesOf } from '../../alignment/sentence';
import type { Tie, TieKind } from './ties';

export interface Claim {
  /** Tokens of H. */
  dependent: number;
  governor: number;
  /** `bridged` joins two dependents of a word that T does not support. */
  kind: TieKind | 'bridged';
  /** How many more ties T needs to get from one partner to the other, up to FAR. */
  stretch: number;
  /** T has the agent where H has the patient, or the reverse. */
  isReversed: boolean;
}

const FAR = 4;
/** Bounds on the search, for sides that repeat one word thousands of times. */
const MOST_PARTNERS = 4;
const MOST_VISITS = 200;
const MOST_CLAIMS = 100;

const lengthOf = (kind: Claim['kind']): number => (kind === 'is' || kind === 'name' ? 0 : kind === 'bridged' ? 2 : 1);
const isCore = (kind: Claim['kind']): boolean => kind === 'agent' || kind === 'patient';

export function claimsOf({ t, h }: Analysis, anchorAt: (Anchor | undefined)[], ties: { t: Tie[]; h: Tie[] }): Claim[] {
  const namesakes = group(t.tokens.keys(), (i) => t.tokens[i].lemma);
  const partnersOf = (token: number): number[] =>
    indexesOf(anchorAt[token]!.t)
      .slice(-MOST_PARTNERS)
      .flatMap((i) => [i, ...namesakes.get(t.tokens[i].lemma)!.slice(0, MOST_PARTNERS)]);
  const neighbours = group(
    ties.t.flatMap((tie) => [tie, { ...tie, dependent: tie.governor, governor: tie.dependent }]),
    ({ dependent }) => dependent,
  );

  const anchored = ties.h.filter(({ dependent }) => anchorAt[dependent]);
  const direct = anchored.filter(
    ({ dependent, governor }) => anchorAt[governor] && anchorAt[governor] !== anchorAt[dependent],
  );
  const dangling = anchored.filter(({ governor }) => !anchorAt[governor] && h.tokens[governor].lemma !== 'be');
  const bridged = [...group(dangling, ({ governor }) => governor).values()].flatMap((siblings) =>
    pairs(siblings, (a, b) => ({ dependent: a.dependent, governor: b.dependent, kind: 'bridged' as const })),
  );
  const byEnds = group([...direct, ...bridged], ({ dependent, governor }) => [dependent, governor].sort().join());
  return [...byEnds.values()]
    .map(([first]) => first)
    .slice(0, MOST_CLAIMS)
    .map(({ dependent, governor, kind }) => {
      const [from, to] = [partnersOf(dependent), partnersOf(governor)];
      const distances = distancesFrom(from, neighbours, FAR + lengthOf(kind));
      const distance = Math.min(FAR + lengthOf(kind), ...to.map((token) => distances.get(token) ?? Infinity));
      const roles = to
        .flatMap((verb) => neighbours.get(verb) ?? [])
        .filter((tie) => isCore(tie.kind) && distances.get(tie.governor) === 0);
      const isReversed = isCore(kind) && roles.length > 0 && roles.every((tie) => tie.kind !== kind);
      return { dependent, governor, kind, stretch: Math.max(0, distance - lengthOf(kind)), isReversed };
    });
}

/** A breadth-first search in which a tie of length 0 leads to the same level. */
function distancesFrom(sources: number[], neighbours: Map<number, Tie[]>, limit: number): Map<number, number> {
  const distances = new Map<number, number>();
  let level = [...sources];
  for (let distance = 0; distance < limit && distances.size < MOST_VISITS; distance++) {
    const next: number[] = [];
    for (const token of level) {
      if (distances.has(token) || distances.size >= MOST_VISITS) continue;
      distances.set(token, distance);
      for (const { governor, kind } of neighbours.get(token)?.slice(0, MOST_VISITS) ?? [])
        (lengthOf(kind) === 0 ? level : next).push(governor);
    }
    level = next;
  }
  return distances;
}
