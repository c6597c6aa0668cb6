import { quote } from '../../format/problem';
import { InputError, messageOf } from '../../support/errors';
import type { Format, Source } from '../format';
import { gridOf, gridTable, HEADER_SEARCH, namesSides, type GridRow } from '../grid';
import { some, type Sheet, type Table } from '../table';

export const excel: Format = {
  name: 'xlsx',
  sourceNames: 'by-default',
  claims: ({ bytes, extension }) =>
    (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) || /^xls[xm]?$/.test(extension),
  read: readWorkbook,
  write: writeWorkbook,
};

/** Every sheet that names T and H or, if none does, the first that is not empty. */
async function readWorkbook(source: Source): Promise<Table[]> {
  const sheets = (await gridsOf(source)).filter(({ grid }) => grid.some(({ texts }) => texts.some(Boolean)));
  const named = sheets.filter(({ grid }) => grid.slice(0, HEADER_SEARCH).some((row) => namesSides(row, source)));
  const taken = named.length > 0 ? named : sheets.slice(0, 1);
  const others = sheets.filter((sheet) => !taken.includes(sheet)).map(({ title }) => quote(title));
  if (others.length > 0) source.warn(`${source.name}: left out, for want of T and H: sheet ${some(others)}.`);
  return taken.map(({ title, grid }) =>
    gridTable({ name: taken.length > 1 ? `${source.name} (${title})` : source.name, unit: 'row' }, grid, source),
  );
}

async function gridsOf({ name, bytes }: Source): Promise<{ title: string; grid: GridRow[] }[]> {
  const { default: readXlsx } = await import('read-excel-file/node');
  // A whole number keeps its digits. Excel stores 0.1 as 0.10000000000000001.
  const parseNumber = (digits: string): string => (/^-?\d+$/.test(digits) ? digits : String(Number(digits)));
  const sheets = await readXlsx(Buffer.from(bytes), { trim: false, parseNumber }).catch((error: unknown) => {
    throw new InputError(`${name}: cannot be read as a workbook (${messageOf(error)}). Save it as .xlsx or CSV.`);
  });
  return sheets.map(({ sheet, data }) => ({
    title: sheet,
    grid: data.map((cells, i) => ({ at: i + 1, texts: cells.map(cellText) })),
  }));
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00\.000Z$|\.000Z$/, '') ?? '';
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

const LONGEST_CELL = 32_767;

async function writeWorkbook(sheet: Sheet): Promise<Uint8Array> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const rows = gridOf(sheet).map((texts, row) =>
    texts.map((text) => {
      if (text.length > LONGEST_CELL)
        throw new InputError(`pair ${row} has a text past Excel's limit of 32,767 characters`);
      // The format "@" keeps 007 or =A1 text when someone edits the cell.
      return /^[\d=+@-]/.test(text) ? { value: escapeCell(text), type: String, format: '@' } : escapeCell(text) || null;
    }),
  );
  const columns = sheet.columns.map((column) => ({ width: sheet.sides.includes(column) ? 70 : 14 }));
  return writeXlsx(rows, { sheet: 'pairs', columns, stickyRowsCount: 1 }).toBuffer();
}

/** The library drops unusual characters, and trips over names such as "constructor". Excel's own escapes save both. */
function escapeCell(text: string): string {
  const isName = text.length < 30 && text in Object.prototype;
  if (!isName && !/_x|[^ -~]/.test(text)) return text;
  const unsafe = isName ? /^./ : /_(?=x[\da-fA-F]{4})|[^\P{Cc}\t\n]|[\p{Cs}\p{NChar}\uFFFD]/gu;
  const escape = (unit: string): string => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text.replace(unsafe, (found) => found.split('').map(escape).join(''));
}
