import { idGiver } from '../format/ids';
import { parseJson } from '../format/line';
import { splitName } from '../format/names';
import { type Corpus, type Field, type Pair } from '../format/pair';
import { dataField } from '../format/writer';
import { gatherAnswers } from './answer-rows';
import { clashes, DATA_PREFIX } from './column-names';
import { labelIn, rolesOf, type Role } from './columns';
import type { Format, Source } from './format';
import { importedField, type Imported } from './imported';
import { LabelColumns } from './label-columns';
import { placeOf, some, textOf, type Cell, type Cells, type Row, type Table } from './table';

/** Adds to a pair's fields what one cell says. */
type CellReader = (fields: Field[], cell: Cell, cells: Cells) => void;

export function tableToCorpus(whole: Table, format: Format, source: Source): Corpus {
  if (whole.columns.length === 0) return { settings: whole.settings ?? [], pairs: [] };
  const roles = rolesOf(whole, source);
  const columnOf = (field: string): string | undefined => [...roles].find(([, role]) => role.field === field)?.[0];
  const [id, t = '', h = ''] = ['id', 'T', 'H'].map(columnOf);
  const table = { ...whole, rows: pairRows(whole, [t, h], source) };
  const labels = new LabelColumns(table, roles, [t, h], source);
  const ours = new Map([...roles].map(([column, role]) => [column, ownReader(column, role, labels)]));
  const data = dataReaders(table, roles, format);
  const rowPairs = table.rows.map(({ cells }): Pair => {
    const fields: Field[] = [
      { name: 'T', value: textOf(cells.get(t)) },
      { name: 'H', value: textOf(cells.get(h)) },
    ];
    for (const [column, cell] of cells) ours.get(column)?.(fields, cell, cells);
    for (const [column, cell] of cells) data.get(column)?.(fields, cell, cells);
    return { id: (id !== undefined && textOf(cells.get(id))) || null, fields };
  });
  const isGold = /gold/i.test(columnOf('entails') ?? '');
  const pairs = (isGold ? undefined : gatherAnswers(table, rowPairs)) ?? rowPairs;
  if (id === undefined) giveIds(pairs);
  return { settings: settingsOf(table, roles, { format: format.name, labels: labels.spellings }), pairs };
}

function ownReader(column: string, role: Role, labels: LabelColumns): CellReader | undefined {
  const label = labelIn(role);
  if (label) return (fields, _, cells) => labels.addTo(fields, cells, column, role, label);
  if (['id', 'T', 'H'].includes(role.field)) return undefined;
  return (fields, cell) => textOf(cell) !== '' && fields.push({ name: role.field, value: textOf(cell) });
}

function dataReaders(table: Table, roles: ReadonlyMap<string, Role>, { reserved }: Format): Map<string, CellReader> {
  const columns = new Set(table.columns.filter((column) => roles.get(column)?.isKept ?? !roles.has(column)));
  const readerOf = (column: string): CellReader => {
    const bare = column.slice(DATA_PREFIX.length);
    const isPrefixed =
      column.startsWith(DATA_PREFIX) && clashes(bare, reserved) && (!columns.has(bare) || bare.startsWith(DATA_PREFIX));
    const field = dataField(isPrefixed ? bare : column, '');
    return (fields, cell) => {
      const isJson = typeof cell !== 'string' || (table.untyped && isNested(cell));
      const value = typeof cell === 'string' ? cell : cell.json;
      fields.push(isJson ? { ...field, value, json: true } : { ...field, value });
    };
  };
  return new Map([...columns].map((column) => [column, readerOf(column)]));
}

/** A list or an object, which a flat export writes as JSON. */
const isNested = (text: string): boolean => /^[[{].*[\]}]$/s.test(text) && parseJson(text) !== undefined;

function giveIds(pairs: Pair[]): void {
  const giveId = idGiver(new Set());
  for (const pair of pairs) pair.id = giveId(pair);
}

/** A row with one side is a pair to be finished. One with neither, such as a total, is none. Both kinds are named. */
function pairRows(table: Table, sides: readonly string[], { warn }: Source): Row[] {
  const sidesIn = ({ cells }: Row): number => sides.filter((side) => textOf(cells.get(side)).trim() !== '').length;
  const counts = table.rows.map(sidesIn);
  [
    'has neither text nor hypothesis, and is left out',
    'lacks its text or its hypothesis, and is kept as it is',
  ].forEach((what, count) => {
    const [first, ...rest] = table.rows.filter((_, i) => counts[i] === count).map(({ at }) => at);
    const others = rest.length > 0 ? ` So for ${table.unit} ${some(rest)}.` : '';
    if (first !== undefined) warn(`${placeOf(table, first)}: this row ${what}.${others}`);
  });
  return table.rows.filter((_, i) => counts[i] > 0);
}

function settingsOf(table: Table, roles: ReadonlyMap<string, Role>, imported: Omit<Imported, 'columns'>): Field[] {
  const columns = table.columns.flatMap((column): Imported['columns'] => {
    const role = roles.get(column);
    if (role?.isList || role?.voters !== undefined) return [];
    return [!role || role.isKept ? [column] : [column, role.field]];
  });
  const machines = [...roles.values()].filter((role) => role.isMachine).map(({ field }) => splitName(field).annotator);
  return [
    ...(table.settings ?? []),
    ...(machines.length > 0 ? [{ name: 'machines', value: machines.join(', ') }] : []),
    importedField({ format: imported.format, columns, labels: imported.labels }),
  ];
}
