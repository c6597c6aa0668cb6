// A fix is offered as a command, which finds its pair and works out its edits only when it runs. Edits worked out for
// the menu could hit another pair by then.
import { CodeActionKind, type CodeAction, type Range, type TextEdit } from 'vscode-languageserver-types';
import { linesOf } from '../format/block';
import { setId, swapSides } from '../format/edits';
import { idGiver } from '../format/ids';
import type { Fix, Problem } from '../format/problem';
import type { PairRef } from '../protocol/pairs';
import { contentHash } from '../support/hash';
import { problemsAt, toDiagnostic } from './diagnostics';
import type { Context } from './gate';
import type { PairFile } from './pair-file';

export const APPLY_FIX_COMMAND = 'rte.applyFix';

export interface FixArgument {
  uri: string;
  pair: PairRef;
  /** Of the fix's title and of the line that it is for. */
  hash: number;
  /** Within the pair. It tells equal lines apart. */
  line: number;
}

interface Offer {
  fix: Fix;
  problem?: Problem;
}

const MAX_PAIRS = 20;
const MAX_ACTIONS = 50;

/** Unless `isAsked`, what applies to any pair is left out, or a light bulb would follow the cursor. */
export function quickFixes(context: Context, range: Range, isAsked: boolean): CodeAction[] {
  const { file } = context;
  const first = file.document.indexAt(range.start.line);
  const indexes = [...(first === 0 ? [0] : []), ...file.pairsIn(range).slice(0, MAX_PAIRS)];
  return indexes.flatMap((index) => {
    const top = file.document.firstLineOf(index);
    const isInRange = (line: number): boolean => range.start.line <= top + line && top + line <= range.end.line;
    const lines = linesOf(file.entries[index].block);
    return offersAt(context, index)
      .filter((offer) => (offer.problem ? isInRange(lineOf(offer)) : isAsked && index === first))
      .slice(0, MAX_ACTIONS)
      .map((offer) => actionOf(file, index, offer, hashOf(offer, lines)));
  });
}

/** Null if the pair is gone, or no longer has what the fix was for. */
export function editsOfFix(context: Context, { pair, hash, line }: FixArgument): TextEdit[] | null {
  const { file } = context;
  const index = file.indexOf(pair);
  if (index < 0) return null;
  const lines = linesOf(file.entries[index].block);
  const alike = offersAt(context, index).filter((offer) => hashOf(offer, lines) === hash);
  const offer = alike.length === 1 ? alike[0] : alike.find((one) => lineOf(one) === line);
  return offer ? file.document.placeEdits(index, offer.fix.edits) : null;
}

function offersAt(context: Context, index: number): Offer[] {
  const { document, entries } = context.file;
  const { block, isPair, hasBothSides } = entries[index];
  const offers = problemsAt(context, index).flatMap((problem) => problem.fixes.map((fix): Offer => ({ fix, problem })));
  if (isPair && block.id === null) {
    const id = idGiver({ has: (taken) => document.countOfId(taken) > 0 })(block);
    offers.push({ fix: { title: 'Give this pair an id', edits: setId(block, id, document.eol) } });
  }
  if (hasBothSides) offers.push({ fix: { title: 'Swap T and H', edits: swapSides(block, document.eol) } });
  return offers;
}

const lineOf = ({ problem }: Offer): number => problem?.range.start.line ?? 0;

function hashOf(offer: Offer, lines: readonly string[]): number {
  return contentHash(offer.fix.title, offer.problem ? lines[lineOf(offer)] : '');
}

function actionOf(file: PairFile, index: number, offer: Offer, hash: number): CodeAction {
  const { fix, problem } = offer;
  const argument: FixArgument = { uri: file.uri, pair: file.refOf(index), hash, line: lineOf(offer) };
  return {
    title: fix.title,
    kind: CodeActionKind.QuickFix,
    diagnostics: problem && [toDiagnostic(file, { index, problem })],
    command: { title: fix.title, command: APPLY_FIX_COMMAND, arguments: [argument] },
  };
}
