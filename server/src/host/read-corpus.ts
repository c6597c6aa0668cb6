import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { gather } from '../corpus/gather';
import { isGzip } from '../exchange/decode';
import { Source, type Warn } from '../exchange/format';
import { isRte, readForeign, rteText } from '../exchange/read-source';
import { assertWithinLimit } from '../exchange/table';
import type { Corpus } from '../format/pair';
import { readRte } from '../format/reader';
import type { ReadOptions } from '../protocol/team';
import { InputError } from '../support/errors';
import { fileError } from './file-error';

/** A JavaScript string holds little more. */
const MAX_BYTES = 500 * 2 ** 20;

export type SourceOptions = ReadOptions & { warn?: Warn };

/** A file as people save it: gzipped or not, in any usual encoding. */
export async function readSource(path: string, options: SourceOptions = {}): Promise<Source> {
  const tooLarge = new InputError(`${path}: more than 500 MB, which is the limit for one file`);
  try {
    const packed = await readFile(path);
    const bytes = isGzip(packed) ? gunzipSync(packed, { maxOutputLength: MAX_BYTES }) : packed;
    if (bytes.length <= MAX_BYTES) return new Source(path, bytes, options, options.warn ?? (() => {}));
  } catch (error) {
    if (!(error instanceof RangeError)) throw fileError(path, error);
  }
  throw tooLarge;
}

export async function readText(path: string): Promise<string> {
  return (await readSource(path)).text;
}

/** The pairs of a file in another tool's format, of all its sheets. */
export async function foreignCorpus(source: Source): Promise<Corpus> {
  return gather(await readForeign(source), { inputs: [source.name] }, source.warn);
}

/** Reads an .rte file or one of any importable format. */
export async function readCorpus(path: string, options: SourceOptions = {}): Promise<Corpus> {
  const source = await readSource(path, options);
  const corpus = isRte(source) ? readRte(rteText(source)) : await foreignCorpus(source);
  assertWithinLimit(path, corpus.pairs.length);
  return corpus;
}
