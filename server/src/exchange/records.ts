// JSON objects, to and from rows. Numbers keep their digits: JSON.parse would round a 19-digit id.
import { LosslessNumber, parse } from 'lossless-json';
import { LINE_END, parseJson } from '../format/line';
import { InputError, messageOf } from '../support/errors';
import { assertFewMatches, assertWithinLimit, tableOf, type Cell, type Cells, type Table } from './table';

export type JsonObject = Record<string, unknown>;

export interface Records {
  unit: 'line' | 'item';
  items: { at: number; record: JsonObject }[];
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof LosslessNumber);
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Whether each line is a document of its own, though the first may be broken. */
function isLines(text: string, extension: string): boolean {
  const [first = '', second] = text
    .trimStart()
    .split(/[\r\n]\s*/, 2)
    .filter(Boolean);
  if (!first.startsWith('{')) return false;
  if (second === undefined) return extension === 'jsonl';
  return parseJson(first) !== undefined || (second.startsWith('{') && !/[[,]\s*$/.test(first.slice(-80)));
}

/** Reads JSON Lines, or one JSON document that holds a list of objects. */
export function readRecords(name: string, text: string, extension: string): Records {
  if (isLines(text, extension)) return readLines(name, text);
  const values = text.trim() === '' ? [] : unwrap(parseAt(name, text, 1));
  assertWithinLimit(name, values.length);
  const items = values.map((value, i) => ({ at: i + 1, record: asObject(value, `${name}, item ${i + 1}`) }));
  return { unit: 'item', items };
}

function readLines(name: string, text: string): Records {
  assertFewMatches(name, text, /^[ \t]*\{/gm);
  const items = text.split(LINE_END).flatMap((line, i) => {
    // Files that were joined have byte-order marks within, which `trim` takes too.
    const source = line.trim();
    return source === '' ? [] : { at: i + 1, record: asObject(parseAt(name, source, i + 1), `${name}:${i + 1}`) };
  });
  return { unit: 'line', items };
}

/** JSON.parse is several times as fast, and right unless it would change a number's digits or drop a repeated name. */
function parseQuickly(text: string): unknown {
  const value = parseJson(text);
  if (value === undefined) return undefined;
  const bare = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, '');
  const keepsDigits = (bare.match(/-?\d[\d.eE+-]*/g) ?? []).every((digits) => String(Number(digits)) === digits);
  return keepsDigits && namesIn(value) === (bare.match(/:/g)?.length ?? 0) ? value : undefined;
}

function namesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const members = Object.values(value);
  return members.reduce((count: number, member) => count + namesIn(member), Array.isArray(value) ? 0 : members.length);
}

function parseAt(name: string, text: string, firstLine: number): unknown {
  try {
    return parseQuickly(text) ?? parse(text);
  } catch (error) {
    const [, cause = messageOf(error), offset = 0] = /^(.*) at position (\d+)$/s.exec(messageOf(error)) ?? [];
    const line = firstLine + text.slice(0, Number(offset)).split(LINE_END).length - 1;
    throw new InputError(`${name}:${line}: not JSON: ${error instanceof RangeError ? 'nested too deeply' : cause}`);
  }
}

function asObject(value: unknown, place: string): JsonObject {
  if (isObject(value)) return value;
  throw new InputError(`${place}: a pair must be a JSON object, with names for its parts`);
}

const WRAPPERS = ['rows', 'data', 'pairs', 'examples', 'items', 'records'];

/** The records of a document: a list, a list under a usual name, an object of columns, or a single record. */
function unwrap(document: unknown): unknown[] {
  if (!isObject(document)) return Array.isArray(document) ? document : [document];
  const wrapped = WRAPPERS.map((name) => listOf(document[name])).find((list) => isObject(list[0]));
  // Hugging Face's viewer wraps each row once more.
  if (wrapped) return wrapped.map((item) => (isObject(item) && 'row_idx' in item ? item.row : item));
  const columns = Object.entries(document);
  const { length } = listOf(columns[0]?.[1]);
  if (length === 0 || columns.some(([, values]) => listOf(values).length !== length)) return [document];
  return Array.from({ length }, (_, i) => Object.fromEntries(columns.map(([name, all]) => [name, listOf(all)[i]])));
}

function sourceOf(value: unknown): string {
  if (value instanceof LosslessNumber) return value.value;
  if (Array.isArray(value)) return `[${value.map(sourceOf).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  return `{${Object.entries(value)
    .map(([name, member]) => `${JSON.stringify(name)}:${sourceOf(member)}`)
    .join(',')}}`;
}

export const cellOf = (value: unknown): Cell => (typeof value === 'string' ? value : { json: sourceOf(value) });

export function cellsOf(record: JsonObject): Cells {
  const cells: Cells = new Map();
  for (const name of Object.keys(record)) cells.set(name, cellOf(record[name]));
  return cells;
}

export function recordTable(name: string, { unit, items }: Records, flatten = cellsOf): Table {
  return tableOf(
    name,
    unit,
    items.map(({ at, record }) => ({ at, cells: flatten(record) })),
  );
}

export function writeObject(cells: Cells): string {
  const members = [...cells].map(
    ([name, cell]) =>
      `${JSON.stringify(name)}:${typeof cell === 'string' ? JSON.stringify(cell) : cell.json.replaceAll('\n', ' ')}`,
  );
  return `{${members.join(',')}}`;
}

export const writeLines = (rows: readonly Cells[]): string => rows.map((cells) => `${writeObject(cells)}\n`).join('');
export const writeList = (rows: readonly Cells[]): string => `[\n${rows.map(writeObject).join(',\n')}\n]\n`;
