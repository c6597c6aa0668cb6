// The editor's own undo acts only where the focus is, and keys are lost while the focus returns to a view.
// So a key is taken back by another edit.
import { Position, Range, type TextDocument } from 'vscode';
import type { TextEdit } from 'vscode-languageclient/node';
import type { LabelResult } from '../../../server/src/protocol/labelling';
import type { PairRef } from '../../../server/src/protocol/pairs';

/** The lines of a pair, from its first to the one below the last that a key changed. */
export interface Revision {
  ref: PairRef;
  before: string;
  after: string;
}

const lines = (first: number, count: number): Range => new Range(first, 0, first + count, 0);

/** What the edits, of which there is at least one, are about to do to the document. */
export function revisionBy({ pair, edits }: LabelResult, document: TextDocument): Revision {
  const first = pair.range.start.line;
  const span = lines(first, edits[edits.length - 1].range.end.line + 2 - first);
  const before = document.getText(span);
  const offsetOf = ({ line, character }: TextEdit['range']['start']): number =>
    document.offsetAt(span.start.with(line, character)) - document.offsetAt(span.start);
  const after = edits.reduceRight(
    (text, { range, newText }) => text.slice(0, offsetOf(range.start)) + newText + text.slice(offsetOf(range.end)),
    before,
  );
  return { ref: pair.ref, before, after };
}

/** The edit that takes it back, where the pair now starts at `first`. None if the editor's own undo has done so. */
export function reversal({ before, after }: Revision, document: TextDocument, first: number): TextEdit[] {
  const start = new Position(first, 0);
  const spanOf = (text: string): Range => new Range(start, document.positionAt(document.offsetAt(start) + text.length));
  // At the end of the file one text can start with the other, so the longer is tried first.
  const present = [after, before]
    .sort((a, b) => b.length - a.length)
    .find((text) => document.getText(spanOf(text)) === text);
  if (present === undefined)
    throw new Error('The pair that was labelled last has changed since, so it was left as it is.');
  return present === after ? [{ range: spanOf(after), newText: before }] : [];
}
