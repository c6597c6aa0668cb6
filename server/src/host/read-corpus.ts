import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { isGzip } from '../exchange/decode';
import { Source, type Warn } from '../exchange/format';
import { readForeign } from '../exchange/read-source';
import { assertFewMatches } from '../exchange/table';
import type { Corpus } from '../format/pair';
import { readRte } from '../format/reader';
import type { ReadOptions } from '../protocol/team';
import { fileError } from './file-error';

/** A file's bytes, unpacked if it is gzipped. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const bytes = await readFile(path);
    return isGzip(bytes) ? gunzipSync(bytes) : bytes;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The text of a file as people save it: gzipped or not, in any usual encoding. */
export async function readText(path: string): Promise<string> {
  return new Source(path, await readBytes(path), {}, () => {}).text;
}

/** Reads an .rte file or one of any importable format. */
export async function readCorpus(path: string, options: ReadOptions & { warn?: Warn } = {}): Promise<Corpus> {
  const source = new Source(path, await readBytes(path), options, options.warn ?? (() => {}));
  if (source.extension === 'rte') {
    assertFewMatches(path, source.text, /^T:/gm);
    return readRte(source.text);
  }
  return (await readForeign(source))[0];
}
