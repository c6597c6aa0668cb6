// The `imported` setting: what a source called things, so that an export to its format can say the same.
import { parseJson } from '../format/line';
import { fieldValue, type Field } from '../format/pair';
import { isObject, listOf } from './records';
import type { Cell } from './table';

export interface Layout {
  /** In the source's order, each with the field that it filled unless it was plain data. */
  columns: [column: string, field?: string][];
  /** A label, one of its values ('' for none), and how the source wrote that. */
  labels: [label: string, value: string, cell: Cell][];
}

export interface Imported extends Layout {
  format: string;
}

export const importedField = (imported: Imported): Field => ({
  name: 'imported',
  value: JSON.stringify(imported),
  json: true,
});

const isText = (value: unknown): value is string => typeof value === 'string';
const isCell = (value: unknown): boolean =>
  isText(value) || (isObject(value) && isText(value.json) && parseJson(value.json) !== undefined);

/** Undefined if the setting is absent, or was edited into something else. */
export function readImported(settings: readonly Field[]): Imported | undefined {
  const value = parseJson(fieldValue(settings, 'imported') ?? '');
  if (!isObject(value) || !isText(value.format)) return undefined;
  const columns = listOf(value.columns).map(listOf);
  const labels = listOf(value.labels).map(listOf);
  const isSound =
    columns.every((column) => column.length > 0 && column.every(isText)) &&
    labels.every(([label, meaning, cell]) => isText(label) && isText(meaning) && isCell(cell));
  return isSound ? ({ format: value.format, columns, labels } as Imported) : undefined;
}
