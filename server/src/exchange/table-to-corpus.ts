import { idGiver } from '../format/ids';
import { parseJson } from '../format/line';
import { splitName } from '../format/names';
import { sidesOf, type Corpus, type Field, type Pair } from '../format/pair';
import { dataField } from '../format/writer';
import { clashes, DATA_PREFIX } from './column-names';
import { labelIn, rolesOf, type Role } from './columns';
import type { Format, Source } from './format';
import { importedField, type Imported } from './imported';
import { LabelColumns } from './label-columns';
import { placeOf, some, textOf, type Cell, type Cells, type Table } from './table';

/** Adds to a pair's fields what one cell says. */
type CellReader = (fields: Field[], cell: Cell, cells: Cells) => void;

export function tableToCorpus(table: Table, format: Format, source: Source): Corpus {
  if (table.columns.length === 0) return { settings: table.settings ?? [], pairs: [] };
  const roles = rolesOf(table, source);
  const labels = new LabelColumns(table, roles, source);
  const columnOf = (field: string): string | undefined => [...roles].find(([, role]) => role.field === field)?.[0];
  const [id, t = '', h = ''] = ['id', 'T', 'H'].map(columnOf);
  const ours = new Map([...roles].map(([column, role]) => [column, ownReader(column, role, labels)]));
  const data = dataReaders(table, roles, format);
  const pairs = table.rows.map(({ cells }): Pair => {
    const fields: Field[] = [
      { name: 'T', value: textOf(cells.get(t)) },
      { name: 'H', value: textOf(cells.get(h)) },
    ];
    for (const [column, cell] of cells) ours.get(column)?.(fields, cell, cells);
    for (const [column, cell] of cells) data.get(column)?.(fields, cell, cells);
    return { id: (id !== undefined && textOf(cells.get(id))) || null, fields };
  });
  if (id === undefined) giveIds(pairs);
  warnOfGaps(table, pairs, source);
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
const isNested = (text: string): boolean => /^[[{].*[\]}]$/.test(text) && parseJson(text) !== undefined;

function giveIds(pairs: Pair[]): void {
  const giveId = idGiver(new Set());
  for (const pair of pairs) pair.id = giveId(pair);
}

function warnOfGaps(table: Table, pairs: Pair[], { warn }: Source): void {
  const lacking = table.rows.filter((_, i) => !sidesOf(pairs[i]).t || !sidesOf(pairs[i]).h).map(({ at }) => at);
  if (lacking.length > 0) {
    const others = lacking.length > 1 ? ` So do ${table.unit}s ${some(lacking.slice(1))}.` : '';
    warn(`${placeOf(table, lacking[0])}: this pair lacks its text or its hypothesis, and is kept as it is.${others}`);
  }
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
