// What every format is read into and written from: rows of named cells.
import type { Field } from '../format/pair';
import { MAX_PAIRS } from '../format/reader';
import { formatCount } from '../protocol/wording';
import { InputError } from '../support/errors';

/** Text, or the JSON source of any other value. */
export type Cell = string | { json: string };
export type Cells = Map<string, Cell>;

export const NULL: Cell = { json: 'null' };

export interface Row {
  /** Where it stands in its file, from 1. */
  at: number;
  cells: Cells;
}

export interface Table {
  /** The file, and the sheet if there are several. */
  name: string;
  /** What `at` counts. */
  unit: 'line' | 'row' | 'item';
  columns: string[];
  rows: Row[];
  settings?: Field[];
  /** Its cells are all text, whatever they once were. */
  untyped?: boolean;
}

/** What a format writes. */
export interface Sheet {
  columns: string[];
  /** The columns of T and H. */
  sides: string[];
  rows: Cells[];
  settings: readonly Field[];
}

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined || typeof cell === 'string') return cell ?? '';
  return cell.json === 'null' ? '' : cell.json;
}

export function placeOf({ name, unit }: Pick<Table, 'name' | 'unit'>, at: number): string {
  return unit === 'line' ? `${name}:${at}` : `${name}, ${unit} ${at}`;
}

/** A table of rows that each name their own cells. */
export function tableOf(name: string, unit: Table['unit'], rows: Row[]): Table {
  const columns = new Set<string>();
  for (const { cells } of rows) for (const column of cells.keys()) columns.add(column);
  return { name, unit, columns: [...columns], rows };
}

/** `name`, or else `name (2)`, `name (3)`… It bisects, since a header may repeat one name thousands of times. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  const numbered = (use: number): string => (use === 1 ? name : `${name} (${use})`);
  let [used, free] = [0, 1];
  while (taken.has(numbered(free))) [used, free] = [free, 2 * free];
  while (free - used > 1) {
    const middle = (used + free) >> 1;
    if (taken.has(numbered(middle))) used = middle;
    else free = middle;
  }
  return numbered(free);
}

export function assertWithinLimit(name: string, pairs: number): void {
  if (pairs <= MAX_PAIRS) return;
  throw new InputError(`${name}: more than ${formatCount(MAX_PAIRS)} pairs, which is the limit for one file`);
}

/** Refuses a text before it is parsed, by counting what starts a pair in it. */
export function assertFewMatches(name: string, text: string, pairStart: RegExp): void {
  const pattern = new RegExp(pairStart);
  for (let count = 1; pattern.test(text); count++) assertWithinLimit(name, count);
}

const LONGEST_LIST = 8;

/** A list within a message. */
export function some(items: readonly (string | number)[]): string {
  const rest = items.length - LONGEST_LIST;
  return items.slice(0, LONGEST_LIST).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
