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
  const labelled: NumberedPair[] = [];
  for (let index = 1; index < entries.length; index++) {
    if (index % 100 === 0) yield;
    const entry = entries[index];
    const { gold, isSetAside } = entry.labels;
    if (isSetAside || (gold.entails ?? gold.general) === undefined || !entry.hasBothSides) continue;
    const pair = { hash: entry.duplicateHash, reversedHash: entry.reversedHash, labels: gold, index, entry };
    conflicts.add(pair);
    labelled.push(pair);
  }
  const problems = new Map<number, Problem[]>();
  for (const [i, pair] of labelled.entries()) {
    if (i % 100 === 0) yield;
    const found = conflicts.of(pair).map((conflict) => conflictProblem(pair, conflict));
    if (found.length > 0) problems.set(pair.index, found);
  }
  return problems;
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
