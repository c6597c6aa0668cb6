import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver-types';
import type { Steps } from '../entailment/steps';
import type { Problem } from '../format/problem';
import { problemsOf } from '../format/problems';
import type { Entry } from './entry';
import type { Context } from './gate';
import type { PairFile } from './pair-file';
import { conflictProblems } from './problems/conflicts';
import { disputeProblems } from './problems/disputes';
import { doubtProblem, doubtsOn } from './problems/doubts';
import type { RankedProblem } from './problems/finding';
import { setupProblems } from './problems/setup';
import { sideProblems } from './problems/sides';

/** A problem of the block with this index. */
export interface Finding {
  index: number;
  problem: RankedProblem;
}

const SEVERITIES: Record<Problem['severity'], DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
};

/** As many as VS Code shows for a file. */
const MAX_SHOWN = 1000;

/** All of a file's problems, in file order. The file must not change meanwhile. */
export function* findProblems(context: Context): Steps<Finding[]> {
  const { entries } = context.file;
  const conflicts = yield* conflictProblems(entries);
  const findings: Finding[] = [];
  for (let index = 0; index < entries.length; index++) {
    if (index % 50 === 0) yield;
    for (const problem of textProblems(context.file, index)) findings.push({ index, problem });
    for (const problem of conflicts.get(index) ?? []) findings.push({ index, problem });
    for (const problem of modelProblems(context, index)) findings.push({ index, problem });
  }
  return findings;
}

/** One block's problems as they are now, less the conflicts with other pairs, which have no fixes. */
export function problemsAt(context: Context, index: number): Problem[] {
  return [...readProblems(context.file, index), ...modelProblems(context, index)];
}

/** Where there are too many, those in view stay, then the gravest, then the surest doubts. */
export function worthShowing(findings: Finding[], visible: ReadonlySet<number>): Finding[] {
  if (findings.length <= MAX_SHOWN) return findings;
  const urgency = ({ index, problem }: Finding): number =>
    (visible.has(index) ? 10 : 0) - 2 * SEVERITIES[problem.severity] + (problem.rank ?? 0);
  return findings.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, MAX_SHOWN);
}

export function toDiagnostic({ document }: PairFile, { index, problem }: Finding): Diagnostic {
  const { code, message, range, severity } = problem;
  return { range: document.placeRange(index, range), severity: SEVERITIES[severity], code, source: 'rte', message };
}

function readProblems({ document, entries }: PairFile, index: number): Problem[] {
  const entry = entries[index];
  const problems = problemsOf(document, index);
  return entry.isPair ? [...problems, ...sideProblems(entry.block), ...disputeProblems(entry)] : problems;
}

const known = new WeakMap<Entry, { surroundings: number; problems: Problem[] }>();

/** Remembered for as long as the block stays, and the little that it depends on outside itself. */
function textProblems(file: PairFile, index: number): Problem[] {
  const entry = file.entries[index];
  const isRepeated = entry.block.id !== null && file.document.countOfId(entry.block.id) > 1;
  const surroundings = Number(isRepeated) + 2 * Number(file.entries[index + 1]?.block.hasHeader === false);
  const remembered = known.get(entry);
  if (remembered?.surroundings === surroundings) return remembered.problems;
  const problems = readProblems(file, index);
  known.set(entry, { surroundings, problems });
  return problems;
}

function modelProblems(context: Context, index: number): Problem[] {
  const { file, gate } = context;
  if (index === 0) return setupProblems(context);
  const entry = file.entries[index];
  const doubts = file.editorSettings.doubts ? doubtsOn(entry, gate.lastOpinion(entry)) : [];
  return doubts.map((doubt) => doubtProblem(entry, doubt));
}
