import { ascending, group, sum } from 'd3-array';
import { otherVotesOn } from '../exchange/other-votes';
import { labelOf, votesOn } from '../format/labels';
import type { Pair } from '../format/pair';
import type { LabelName } from '../protocol/labels';
import { nominalAlpha, type Alpha } from './alpha';

/** Two annotators, on the pairs that both labelled. */
export interface Comparison {
  a: string;
  b: string;
  pairs: number;
  /** The share of those pairs on which they agree. */
  observed: number;
  /** Cohen's. Null where both always give one and the same value. */
  kappa: number | null;
}

export interface LabelAgreement extends Alpha {
  /** Pairs on which two or more people voted. */
  pairs: number;
  annotators: string[];
  /** `neutral` and `contradiction` were counted as `no`, because some vote is a plain `no`. */
  folded: boolean;
  kappas: Comparison[];
  /** How often two people gave one pair these two different values, most frequent first. */
  confusions: { a: string; b: string; count: number }[];
  /** Each machine (`a`) against each person, and against the pairs' labels, where `b` is "(label)". */
  machines: Comparison[];
}

export type Agreement = Record<LabelName, LabelAgreement>;

type Votes = [annotator: string, value: string][];

/** From first votes, which people cast independently; with `latest`, from the current ones. */
export function agreementOf(pairs: readonly Pair[], machines: ReadonlySet<string>, { latest = false } = {}): Agreement {
  const voted = pairs.filter(({ fields }) => fields.some(({ name }) => name.includes('@')));
  const on = (label: LabelName): LabelAgreement => labelAgreement(voted, label, machines, !latest);
  return { entails: on('entails'), general: on('general'), kind: on('kind') };
}

/** The pairs of each value of a field, such as `round` or `source`. Those without it are under "". */
export function groupedBy(pairs: readonly Pair[], field: string): Map<string, Pair[]> {
  return group(pairs, ({ fields }) => fields.find(({ name }) => name === field)?.value ?? '');
}

const fold = (value: string): string => (value === 'neutral' || value === 'contradiction' ? 'no' : value);
const hasPlainNo = (votes: Votes): boolean => votes.some(([, value]) => value === 'no');

const allVotes = (pair: Pair, label: LabelName, first: boolean): Votes => [
  ...new Map([...otherVotesOn(pair, label), ...votesOn(pair, label, { first })]),
];

function peopleIn(all: readonly Votes[], machines: ReadonlySet<string>): { cast: Votes[]; folded: boolean } {
  const cast = all.map((votes) => votes.filter(([who]) => !machines.has(who)));
  const folded = cast.some(hasPlainNo);
  return { cast: folded ? cast.map((votes) => votes.map(([who, value]) => [who, fold(value)])) : cast, folded };
}

/** People's first votes on each pair, as alpha compares them. */
export function comparedVotes(pairs: readonly Pair[], label: LabelName, machines: ReadonlySet<string>): Votes[] {
  return peopleIn(
    pairs.map((pair) => allVotes(pair, label, true)),
    machines,
  ).cast;
}

function labelAgreement(
  pairs: readonly Pair[],
  label: LabelName,
  machines: ReadonlySet<string>,
  first: boolean,
): LabelAgreement {
  const all = pairs.map((pair) => allVotes(pair, label, first));
  const { cast, folded } = peopleIn(all, machines);
  const units = cast.filter((votes) => votes.length > 1);

  const people = new Crosstabs();
  const confusions = new Crosstabs();
  for (const votes of units) {
    for (const [a, x] of votes) {
      for (const [b, y] of votes) {
        if (a < b) people.add(a, b, x, y);
        if (x < y) confusions.add(x, y, x, y);
      }
    }
  }
  return {
    ...nominalAlpha(units.map((votes) => votes.map(([, value]) => value))),
    pairs: units.length,
    annotators: [...new Set(cast.flat().map(([who]) => who))].sort(),
    folded,
    kappas: people.comparisons(),
    confusions: confusions
      .comparisons()
      .map(({ a, b, pairs: count }) => ({ a, b, count }))
      .sort((p, q) => q.count - p.count),
    machines: machines.size > 0 ? machineComparisons(pairs, all, label, machines) : [],
  };
}

function machineComparisons(
  pairs: readonly Pair[],
  all: Votes[],
  label: LabelName,
  machines: ReadonlySet<string>,
): Comparison[] {
  const withLabels = all.map((votes, i): Votes => {
    const value = labelOf(pairs[i], label, machines);
    return value === undefined ? votes : [...votes, ['(label)', value]];
  });
  const read = withLabels.some(hasPlainNo) ? fold : String;
  const tables = new Crosstabs();
  for (const votes of withLabels) {
    for (const [a, x] of votes.filter(([who]) => machines.has(who))) {
      for (const [b, y] of votes) if (!machines.has(b)) tables.add(a, b, read(x), read(y));
    }
  }
  return tables.comparisons();
}

interface Crosstab {
  a: string;
  b: string;
  pairs: number;
  same: number;
  /** How often each of the two gave each value. */
  margins: [Map<string, number>, Map<string, number>];
}

class Crosstabs {
  private readonly tables = new Map<string, Crosstab>();

  add(a: string, b: string, x: string, y: string): void {
    const key = `${a}\n${b}`;
    let table = this.tables.get(key);
    if (!table)
      this.tables.set(
        key,
        (table = { a, b, pairs: 0, same: 0, margins: [new Map<string, number>(), new Map<string, number>()] }),
      );
    const [ofA, ofB] = table.margins;
    table.pairs++;
    if (x === y) table.same++;
    ofA.set(x, (ofA.get(x) ?? 0) + 1);
    ofB.set(y, (ofB.get(y) ?? 0) + 1);
  }

  /** κ = (p_o − p_e) / (1 − p_e). */
  comparisons(): Comparison[] {
    return [...this.tables.values()]
      .sort((p, q) => ascending(p.a, q.a) || ascending(p.b, q.b))
      .map(({ a, b, pairs, same, margins: [ofA, ofB] }) => {
        const observed = same / pairs;
        const expected = sum(ofA, ([value, count]) => count * (ofB.get(value) ?? 0)) / pairs ** 2;
        return { a, b, pairs, observed, kappa: expected < 1 ? (observed - expected) / (1 - expected) : null };
      });
  }
}
