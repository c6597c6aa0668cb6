import type { Block, Place } from '../../format/block';
import { confirming } from '../../format/confirmed';
import { lineEndOf, setFields } from '../../format/edits';
import { soleField } from '../../format/pair';
import { warning, type Fix, type Problem } from '../../format/problem';
import type { LabelName } from '../../protocol/labels';

export interface RankedProblem extends Problem {
  /** Among problems of one severity, the higher come first. */
  rank?: number;
}

export const information: typeof warning = (...args) => ({ ...warning(...args), severity: 'information' });

/** Where a field's value starts, or else the top of the block. */
export function valuePlace({ fields }: Block, name: string): Place {
  return soleField(fields, name)?.parts[0] ?? { line: 0, start: 0, end: 0 };
}

/** Writes a gold label, and records that a person has looked at it. */
export function settling(title: string, block: Block, name: LabelName, value: string): Fix {
  const changes = { [name]: value, confirmed: confirming(block, name, value) };
  return { title, edits: setFields(block, changes, lineEndOf(block.text)) };
}
