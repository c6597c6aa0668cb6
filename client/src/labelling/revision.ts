// The editor's own undo acts only where the focus is, and keys are lost while the focus returns to a view.
// So a key is taken back by another edit.
import { Range, type TextDocument } from 'vscode';
import type { TextEdit } from 'vscode-languageclient/node';
import type { LabelResult } from '../../../server/src/protocol/labelling';
import type { PairRef } from '../../../server/src/protocol/pairs';

/** The lines of a pair, from its first to the last that one key changed. */
export interface Revision {
  ref: PairRef;
  before: string;
  after: string;
  linesAfter: number;
}

const lines = (first: number, count: number): Range => new Range(first, 0, first + count, 0);

/** What the edits, of which there is at least one, are about to do to the document. */
export function revisionBy({ pair, edits }: LabelResult, document: TextDocument): Revision {
  const first = pair.range.start.line;
  const span = lines(first, edits[edits.length - 1].range.end.line + 1 - first);
  const before = document.getText(span);
  const offsetOf = ({ line, character }: TextEdit['range']['start']): number =>
    document.offsetAt(span.start.with(line, character)) - document.offsetAt(span.start);
  const after = edits.reduceRight(
    (text, { range, newText }) => text.slice(0, offsetOf(range.start)) + newText + text.slice(offsetOf(range.end)),
    before,
  );
  const added = after.split('\n').length - before.split('\n').length;
  return { ref: pair.ref, before, after, linesAfter: span.end.line - first + added };
}

/** The edit that takes it back, where the pair now starts at `first`. None if those lines have changed since. */
export function reversal({ before, after, linesAfter }: Revision, document: TextDocument, first: number): TextEdit[] {
  const range = document.validateRange(lines(first, linesAfter));
  return document.getText(range) === after ? [{ range, newText: before }] : [];
}
