import { readLabel } from '../format/labels';
import type { Corpus } from '../format/pair';
import { quote } from '../format/problem';
import { LABEL_NAMES, LABEL_VALUES } from '../protocol/labels';
import { NO_LABEL } from '../protocol/team';
import { InputError } from '../support/errors';
import { findColumn } from './columns';
import type { Source } from './format';
import { excel } from './formats/excel';
import { FORMATS } from './formats';
import { assertFewMatches, some } from './table';
import { tableToCorpus } from './table-to-corpus';

/** The pairs of one file, or of one sheet of it. */
export interface Part extends Corpus {
  name: string;
}

/** Reads a file of any format but our own. */
export async function readForeign(source: Source): Promise<Part[]> {
  const { from, columns = [], labels = [] } = source.options;
  for (const [, meaning] of labels) {
    if (meaning === NO_LABEL || LABEL_NAMES.some((label) => readLabel(label, meaning))) continue;
    throw new InputError(`${quote(meaning)} is not a label. Use ${[...LABEL_VALUES.entails, NO_LABEL].join(', ')}`);
  }
  const format = from ? FORMATS[from] : (Object.values(FORMATS).find((each) => each.claims(source)) ?? FORMATS.csv);
  return (await format.read(source)).map((table) => {
    const absent = columns.map(([name]) => name).filter((name) => findColumn(table, name) === undefined);
    if (absent.length > 0) {
      throw new InputError(
        `${table.name}: has no column ${some(absent.map(quote))}, only ${some(table.columns.map(quote))}`,
      );
    }
    return { name: table.name, ...tableToCorpus(table, format, source) };
  });
}

/** By its name or, as it may be called anything, by a line that only an .rte file has. */
export function isRte(source: Source): boolean {
  if (source.options.from || excel.claims(source)) return false;
  if (source.extension === 'rte') return true;
  const isForeign = /^(?:[ct]sv|jsonl?|xml)$/.test(source.extension);
  return !isForeign && /^(?:T|Text|Premise):.*\r?\n(?:H|Hypothesis):/im.test(source.text.slice(0, 100_000));
}

/** The text of an .rte file, unless a glance shows it to be past the limit. */
export function rteText({ name, text }: Source): string {
  assertFewMatches(name, text, /\nT:/g);
  return text;
}
