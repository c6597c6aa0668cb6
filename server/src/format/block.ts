import { LINE_END, type Columns } from './line';
import type { Scope } from './names';
import type { Field, Pair } from './pair';

/** A stretch of one line. Lines count from the top of their block, so an edit elsewhere moves nothing. */
export interface Place extends Columns {
  line: number;
}

export interface PlacedField extends Field {
  nameAt: Place;
  /** Where each line of the value stands. */
  parts: Place[];
  /** The text after `:=`, for a field that is written so. */
  source?: string;
}

/** The settings or one pair: its first line and all that follows up to the next pair, comments included. */
export interface Block extends Pair {
  scope: Scope;
  text: string;
  /** How many line ends `text` holds. */
  lineCount: number;
  /** Line 0 is a `pair` line. */
  hasHeader: boolean;
  fields: readonly PlacedField[];
  badLines: readonly number[];
}

export const linesOf = (block: Block): string[] => block.text.split(LINE_END);

export const lastLineOf = ({ nameAt, parts }: PlacedField): number => parts.at(-1)?.line ?? nameAt.line;
