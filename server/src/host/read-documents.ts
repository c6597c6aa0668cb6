import { isAscii } from 'node:buffer';
import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { sum } from 'd3-array';
import { getDecoder } from 'iconv-lite';
import { encodingOf, isGzip } from '../exchange/decode';
import type { TokenStream } from '../language/counts/token-stream';
import { fileError } from './file-error';

const LINE_END = /[\n\r]/;
/** Matches up to the last place where no word can be cut. */
const TO_LAST_GAP = /^.*[\s。]/s;

/** Streams text files into `corpus`, a document a line or a file. No file or line is held whole. */
export async function readDocuments(
  paths: string[],
  perFile: boolean,
  corpus: TokenStream,
  onProgress: (share: number) => void,
): Promise<void> {
  const total = sum(paths, sizeOf);
  let done = 0;
  for (const path of paths) {
    try {
      const bytes = contentOf(path, (count) => onProgress(Math.min(1, (done += count) / total)));
      for await (const text of betweenWords(decoded(bytes))) {
        (perFile ? [text] : text.split(LINE_END)).forEach((line, i) => {
          if (i > 0) corpus.endDocument();
          corpus.add(line);
        });
      }
      corpus.endDocument();
    } catch (error) {
      throw fileError(path, error);
    }
  }
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch (error) {
    throw fileError(path, error);
  }
}

async function* contentOf(path: string, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  const file = (createReadStream(path) as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  const head = await file.next();
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let next = head; !next.done; next = await file.next()) {
      onRead(next.value.length);
      yield next.value;
    }
  }
  const isGzipped = !head.done && isGzip(head.value);
  // A failure in the pipeline is thrown to whoever reads its end.
  yield* isGzipped ? pipeline(chunks, createGunzip({ chunkSize: 2 ** 16 }), () => {}) : chunks();
}

/** Leading ASCII says nothing of the encoding, so that is taken from the first chunk with other bytes. */
async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof getDecoder> | undefined;
  for await (const chunk of chunks) {
    if (!decoder && !isAscii(chunk)) decoder = getDecoder(encodingOf(toLastAscii(chunk)));
    const text = decoder?.write(chunk) ?? chunk.toString();
    if (text.includes('\0')) throw new Error('is not plain text; save it as UTF-8 text');
    yield text;
  }
  yield decoder?.end() ?? '';
}

/** A chunk may end within a character, which would pass for another encoding. */
const toLastAscii = (chunk: Buffer): Buffer =>
  chunk.subarray(0, chunk.findLastIndex((byte) => byte < 0x80) + 1 || undefined);

async function* betweenWords(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    const whole = TO_LAST_GAP.exec(piece)?.[0] ?? '';
    if (whole !== '') yield rest + whole;
    rest = whole === '' ? rest + piece : piece.slice(whole.length);
  }
  yield rest;
}
