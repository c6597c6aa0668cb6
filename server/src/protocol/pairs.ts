// How messages name a pair.
import type { Position, Range } from 'vscode-languageserver-types';

/**
 * Names one pair through any edits, and across a restart. It is plain JSON: keep it and send it back.
 * Where it could mean two pairs, it means none.
 */
export interface PairRef {
  /** Given by the server, and handed on from edit to edit. */
  key: number;
  id: string | null;
  /** Of the two texts. */
  hash: number;
}

/** The pair at a cursor. A line means nothing without the version of the document in which it was counted. */
export interface PairAtLine {
  line: number;
  version: number;
}

export type PairTarget = PairRef | PairAtLine;

export interface PairLocation {
  ref: PairRef;
  /** From 1, in file order. */
  number: number;
  /** From its first line to the end of its last field. */
  range: Range;
  /** Where the cursor goes. */
  cursor: Position;
}
