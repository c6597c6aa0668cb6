import type { Corpus } from '../format/pair';
import { quote } from '../format/problem';
import { InputError } from '../support/errors';
import { findColumn } from './columns';
import type { Source } from './format';
import { FORMATS } from './formats';
import { some } from './table';
import { tableToCorpus } from './table-to-corpus';

/** The pairs of one file, or of one sheet of it. */
export interface Part extends Corpus {
  name: string;
}

/** Reads a file of any format but our own. */
export async function readForeign(source: Source): Promise<Part[]> {
  const { from, columns = [] } = source.options;
  const format = FORMATS.find((candidate) => (from ? candidate.name === from : candidate.claims(source)));
  if (!format) throw new InputError(`${source.name}: the format is not known`);
  return (await format.read(source)).map((table) => {
    const absent = columns.map(([name]) => name).filter((name) => findColumn(table, name) === undefined);
    if (absent.length > 0) {
      throw new InputError(
        `${table.name}: has no column ${some(absent.map(quote))}, only ${some(table.columns.map(quote))}`,
      );
    }
    return { name: table.name, ...tableToCorpus(table, format.name, source) };
  });
}
