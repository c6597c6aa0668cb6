// Rows and columns of text, as CSV, TSV and Excel have them.
import { greatest, mode } from 'd3-array';
import { quote } from '../format/problem';
import { InputError } from '../support/errors';
import { usualSides } from './column-names';
import { findColumn } from './columns';
import type { Source } from './format';
import { assertWithinLimit, freeName, placeOf, some, textOf } from './table';
import type { Cells, Row, Sheet, Table } from './table';

export interface GridRow {
  at: number;
  texts: string[];
}

/** A title and its notes may take up this many rows. */
export const HEADER_SEARCH = 30;

const isFilled = (text: string): boolean => text.trim() !== '';
const widthOf = ({ texts }: GridRow): number => texts.findLastIndex(isFilled) + 1;

/** Whether a row names the columns of T and H. */
export function namesSides({ texts }: GridRow, { options }: Source): boolean {
  const given = (options.columns ?? []).filter(([, field]) => field === 'T' || field === 'H');
  if (given.length === 0) return usualSides(texts) !== undefined;
  return texts.filter(isFilled).length > 1 && given.every(([name]) => findColumn({ columns: texts }, name));
}

/** The row that names T and H or, failing that, the first that is as wide as most. */
export function headerOf(rows: readonly GridRow[], source: Source): GridRow | undefined {
  const top = rows.slice(0, HEADER_SEARCH).filter((row) => widthOf(row) > 0);
  const wide = top.filter((row) => row.texts.filter(isFilled).length > 1);
  const usualWidth = wide.length > 0 ? mode(wide, widthOf) : 0;
  return top.find((row) => namesSides(row, source)) ?? wide.find((row) => widthOf(row) >= usualWidth) ?? top.at(0);
}

export function gridTable(place: Pick<Table, 'name' | 'unit'>, grid: readonly GridRow[], source: Source): Table {
  const filled = grid.filter((row) => row.texts.some(isFilled));
  const header = source.options.header === false ? numberedHeader(filled) : headerOf(filled, source);
  if (!header) return { ...place, columns: [], rows: [] };
  const above = filled.filter(({ at, texts }) => at < header.at && !/^sep=/.test(texts[0])).map(({ at }) => at);
  if (above.length > 0) source.warn(`${place.name}: left out above the header: ${place.unit} ${some(above)}.`);

  // Files that were joined repeat their header.
  const body = filled.filter(({ at, texts }) => at > header.at && header.texts.some((name, i) => name !== texts[i]));
  assertWithinLimit(place.name, body.length);
  const columns = columnNames(header, body);
  const rows = body.map(({ at, texts }): Row => {
    const cells: Cells = new Map();
    texts.forEach((text, i) => {
      if (i >= columns.length && isFilled(text)) {
        throw new InputError(
          `${placeOf(place, at)}: this row has more cells than the header has names, from ${quote(text)} on. ` +
            'Name the column, or put quotes around a text that holds the separator.',
        );
      }
      if (text !== '' && columns[i]) cells.set(columns[i], text);
    });
    return { at, cells };
  });
  return { ...place, columns: columns.filter(Boolean), rows, untyped: true };
}

function numberedHeader(rows: readonly GridRow[]): GridRow | undefined {
  const widest = greatest(rows, widthOf);
  return widest && { at: 0, texts: widest.texts.map((_, i) => String(i + 1)) };
}

/** A name for each column, but '' for one that has neither a name nor a value. */
function columnNames(header: GridRow, body: readonly GridRow[]): string[] {
  const taken = new Set<string>();
  return header.texts.map((text, i) => {
    if (!isFilled(text) && !body.some(({ texts }) => isFilled(texts[i] ?? ''))) return '';
    const name = freeName(text.trim() || `column ${i + 1}`, taken);
    taken.add(name);
    return name;
  });
}

export function gridOf({ columns, rows }: Sheet): string[][] {
  return [columns, ...rows.map((cells) => columns.map((column) => textOf(cells.get(column))))];
}
