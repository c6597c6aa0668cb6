import { range } from 'd3-array';
import { Conflicts, type Conflict, type LabelledPair } from '../../corpus/conflicts';
import type { Steps } from '../../entailment/steps';
import { quote, warning, type Problem } from '../../format/problem';
import type { Entry } from '../entry';
import { valuePlace } from './finding';

interface NumberedPair extends LabelledPair {
  index: number;
  entry: Entry;
}

/** The gold labels that clash with others in the file, by the index of their pair. */
export function* conflictProblems(entries: readonly Entry[]): Steps<Map<number, Problem[]>> {
  const conflicts = new Conflicts<NumberedPair>();
  const suspects: NumberedPair[] = [];
  for (const [i, index] of (yield* recurring(entries)).entries()) {
    if (i % 100 === 0) yield;
    const entry = entries[index];
    suspects.push({
      hash: entry.duplicateHash,
      reversedHash: entry.reversedHash,
      labels: entry.labels.gold,
      index,
      entry,
    });
    conflicts.add(suspects[i]);
  }
  const problems = new Map<number, Problem[]>();
  for (const [i, pair] of suspects.entries()) {
    if (i % 100 === 0) yield;
    problems.set(
      pair.index,
      conflicts.of(pair).map((conflict) => conflictProblem(pair, conflict)),
    );
  }
  return problems;
}

/** The indexes of the labelled pairs whose two texts meet more than once, either way round. They are few. */
function* recurring(entries: readonly Entry[]): Steps<number[]> {
  const keys = new Float64Array(entries.length).fill(NaN);
  const repeated = new Set<number>();
  for (let index = 1; index < entries.length; index++) {
    if (index % 100 === 0) yield;
    const entry = entries[index];
    const { gold, isSetAside } = entry.labels;
    if (isSetAside || (gold.entails ?? gold.general) === undefined || !entry.hasBothSides) continue;
    keys[index] = Math.min(entry.duplicateHash, entry.reversedHash);
    if (entry.duplicateHash === entry.reversedHash) repeated.add(keys[index]);
  }
  const sorted = keys.toSorted();
  yield;
  for (let i = 1; i < sorted.length; i++) if (sorted[i] === sorted[i - 1]) repeated.add(sorted[i]);
  return range(entries.length).filter((index) => repeated.has(keys[index]));
}

function conflictProblem({ entry }: NumberedPair, conflict: Conflict<NumberedPair>): Problem {
  const { name, other } = conflict;
  const place = valuePlace(entry.block, name);
  const { id } = other.entry.block;
  const [pair, label] = [
    `Pair ${id === null ? `number ${other.index}` : quote(id)}`,
    `"${name}: ${other.labels[name]}"`,
  ];
  if (conflict.with === 'copy')
    return warning('labelled-two-ways', place, `${pair} has the same T and H, and ${label}.`);
  const facts = conflict.with === 'itself' ? 'T and H are the same text' : `${pair} has T and H swapped, and ${label}`;
  return warning('contradicting-labels', place, `${facts}, which rules this label out.`);
}
