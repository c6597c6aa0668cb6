// CSV and TSV.
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { greatest } from 'd3-array';
import { LINE_END } from '../../format/line';
import { MAX_PAIRS } from '../../format/reader';
import { InputError } from '../../support/errors';
import type { Format, Source } from '../format';
import { gridOf, gridTable, HEADER_SEARCH, headerOf, namesSides, type GridRow } from '../grid';
import { assertWithinLimit, type Sheet, type Table } from '../table';

export const csv: Format = {
  name: 'csv',
  sourceNames: 'by-default',
  claims: () => true,
  read: readDelimited,
  write: (sheet) => writeDelimited(sheet, ','),
};

export const tsv: Format = {
  name: 'tsv',
  sourceNames: 'by-default',
  claims: (source) => dialectOf(source).delimiter === '\t',
  read: readDelimited,
  write: (sheet) => writeDelimited(sheet, '\t'),
};

interface Dialect {
  delimiter: string;
  /** The header's cells as they are typed, quotes and blanks included. */
  header: GridRow;
}

const split = (lines: readonly string[], delimiter: string): GridRow[] =>
  lines.map((line, i) => ({ at: i + 1, texts: line.split(delimiter) }));

/** The separator that gives a header with T and H in it, or else the widest one. */
function dialectOf(source: Source): Dialect {
  const top = source.text.split(LINE_END, HEADER_SEARCH);
  const dialects = ['\t', ',', ';', '|'].map((delimiter) => ({
    delimiter,
    header: headerOf(split(top, delimiter), source) ?? { at: 1, texts: [] },
  }));
  const width = ({ delimiter, header }: Dialect): number =>
    // Commas are in the text too; a tab or semicolon in every line is not there by chance.
    header.texts.length + (delimiter !== ',' && top.every((line) => !line || line.includes(delimiter)) ? 1000 : 0);
  return dialects.find(({ header }) => namesSides(header, source)) ?? greatest(dialects, width) ?? dialects[0];
}

function readDelimited(source: Source): Table[] {
  const { name, text, extension } = source;
  if (!/^[ct]sv$/.test(extension) && text.includes('\0'))
    throw new InputError(`${name}: is not a text file, nor a workbook`);
  const dialect = dialectOf(source);
  const isPadded = source.options.header !== false && dialect.header.texts.slice(1).some((cell) => /^ +\S/.test(cell));
  assertFewRows(source, dialect);
  const plain = text.includes('"') ? unquotedTsv(text, dialect) : split(text.split(LINE_END), dialect.delimiter);
  const grid = plain ?? quotedGrid(source, dialect.delimiter, isPadded);
  for (const row of grid) row.texts = row.texts.map((cell) => unescapeFormula(plain && isPadded ? cell.trim() : cell));
  return [gridTable({ name, unit: 'line' }, grid, source)];
}

/** Refuses a huge file on the evidence of its first rows. */
function assertFewRows({ name, text }: Source, { delimiter }: Dialect): void {
  const most = MAX_PAIRS + HEADER_SEARCH + 1;
  const filledLine = /^[\t,;| ]*[^\s,;|]/gm;
  let lines = 0;
  while (lines < most && filledLine.test(text)) lines++;
  if (lines < most) return;
  const skipping = { skip_records_with_empty_values: true, skip_records_with_error: true };
  const options = { ...CSV_OPTIONS, ...skipping, delimiter, relax_quotes: true, to: most };
  // Only within quotes can a line be less than a row.
  assertWithinLimit(name, (text.includes('"') ? parse(text, options).length : lines) - HEADER_SEARCH);
}

/**
 * The rows of a TSV file whose quotes are all text, as in most NLI data sets; undefined for one that quotes cells.
 * Read the other way, a lone quote would swallow the rows after it.
 */
function unquotedTsv(text: string, { delimiter, header }: Dialect): GridRow[] | undefined {
  const isQuoted = (cell: string): boolean =>
    /^".*"$/s.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"');
  if (delimiter !== '\t' || header.texts.some(isQuoted)) return undefined;
  const grid = split(text.split(LINE_END), delimiter);
  const body = grid.slice(header.at);
  const unsure = body.filter(({ texts }) => texts.some((cell) => cell.includes('"') && !isQuoted(cell)));
  if (unsure.length === 0) {
    const needsQuotes = (cell: string): boolean => isQuoted(cell) && /[",]|^$/.test(cell.slice(1, -1));
    return body.some(({ texts }) => texts.some(needsQuotes)) ? undefined : grid;
  }
  const width = header.texts.length;
  if (unsure.every(({ texts }) => texts.length === width)) return grid;
  try {
    const holdsRow = (cell: string): boolean => cell.includes('\n') && cell.split('\t').length >= width;
    return parse(text, { ...CSV_OPTIONS, delimiter }).some((cells) => cells.some(holdsRow)) ? grid : undefined;
  } catch {
    return grid;
  }
}

const CSV_OPTIONS = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true } satisfies Options;

function quotedGrid({ name, text }: Source, delimiter: string, trim: boolean): GridRow[] {
  const unclosed = (line: number): InputError =>
    new InputError(`${name}:${line}: a quote opens a cell and is never closed. Within quotes, write a quote twice.`);
  const options = { ...CSV_OPTIONS, delimiter, trim, relax_quotes: true };
  const numbered = (records: string[][]): GridRow[] => {
    let [line, offset] = [1, 0];
    return records.map((texts) => {
      const at = line++;
      for (const cell of texts) {
        if (!/[\r\n]/.test(cell)) continue;
        // The parser gives back the opening quote of a cell that was closed in mid-text.
        if (cell.startsWith('"')) offset = text.indexOf(cell.replaceAll('"', '""'), offset);
        if (offset < 0) throw unclosed(at);
        line += cell.split(LINE_END).length - 1;
      }
      return { at, texts };
    });
  };
  try {
    return numbered(parse(text, options));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const good = Number(error.records);
    throw unclosed(numbered([...(good > 0 ? parse(text, { ...options, to: good }) : []), []])[good].at);
  }
}

/** What a spreadsheet would run. A signed number or a dash is harmless, and must stay as it is. */
const isFormula = (text: string): boolean => /^'*[=+\-@\t\r]/.test(text) && !/^'*[+-][\d.]*$/.test(text);
const escapeFormula = (text: string): string => (isFormula(text) ? `'${text}` : text);
const unescapeFormula = (text: string): string => (text.startsWith("'") && isFormula(text) ? text.slice(1) : text);

function writeDelimited(sheet: Sheet, delimiter: string): string {
  const [header, ...rows] = gridOf(sheet).map((texts) => texts.map(escapeFormula));
  // A quoted header tells a reader that not every line of this TSV file is a row.
  const quoted = delimiter === '\t' && [header, ...rows].some((texts) => texts.some((text) => /[\t\r\n]/.test(text)));
  const options = { delimiter, quoted_match: /[\r\n]/ };
  return stringify([header], { ...options, quoted }) + stringify(rows, options);
}
