import { gather } from '../../../server/src/corpus/gather';
import { corpusToSheet } from '../../../server/src/exchange/corpus-to-sheet';
import { Source } from '../../../server/src/exchange/format';
import { FORMATS } from '../../../server/src/exchange/formats';
import { readForeign } from '../../../server/src/exchange/read-source';
import { readRte } from '../../../server/src/format/reader';
import { writeRte } from '../../../server/src/format/writer';

/** Imports a file's content. Each pair comes back as an object, read from the .rte text; plain data in quotes keeps one. */
export async function imported(name: string, content: string | Uint8Array, options = {}) {
  const warnings: string[] = [];
  const warn = (message) => warnings.push(message);
  const parts = await readForeign(new Source(name, Buffer.from(content), options, warn));
  const text = writeRte(gather(parts, { inputs: [name], ...options }, warn));
  const pairs = readRte(text).pairs.map(({ id, fields }) => ({
    id,
    ...Object.fromEntries(fields.map(({ name, value, quoted }) => [quoted ? `"${name}` : name, value])),
  }));
  return { text, pairs, warnings };
}

export const exported = async (text: string, to: string, names?) =>
  FORMATS[to].write(corpusToSheet(readRte(text), FORMATS[to], names));

export const jsonLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
