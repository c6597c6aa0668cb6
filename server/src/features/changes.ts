import { pairs } from 'd3-array';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Position, Range } from 'vscode-languageserver-types';
import type { RteDocument } from '../format/document';

/** As the Language Server Protocol sends it. Without a range, `text` is the whole file. */
export interface Change {
  range?: Range;
  text: string;
}

/** Past this many, reading the whole file again is faster than a change at a time. */
const MAX_SINGLE_CHANGES = 200;

/**
 * Formatting and "replace all" make thousands of changes, from the bottom of the file up. One by one they would take
 * quadratic time, so they become a single change.
 */
export function coalesced(document: RteDocument, changes: readonly Change[]): readonly Change[] {
  if (changes.length <= MAX_SINGLE_CHANGES) return changes;
  const edits = changes.flatMap(({ range, text }) => (range ? { range, newText: text } : [])).reverse();
  const areApart = pairs(edits).every(([above, below]) => !isAfter(above.range.end, below.range.start));
  if (edits.length < changes.length || !areApart) return changes;
  return [{ text: TextDocument.applyEdits(TextDocument.create('', '', 0, document.text), edits) }];
}

const isAfter = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) > 0;
