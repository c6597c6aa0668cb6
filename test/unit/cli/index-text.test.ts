import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { indexText } from '../../../server/src/host/index-text';
import { readDocuments } from '../../../server/src/host/read-documents';
import { decodeCounts } from '../../../server/src/language/counts/count-index';
import { TokenStream } from '../../../server/src/language/counts/token-stream';
import { rte, scratch } from '../../cli';

const LINES = ['Die Bären fressen süße Beeren.', 'Die „Möwe“ ist ein Vogel, und die Bären sind größer.', 'Œuvre'];
const TEXT = `${LINES.join('\n')}\n`;

async function read(content: string | Uint8Array, perFile = false) {
  const corpus = new TokenStream('de');
  await readDocuments([join(scratch({ text: content }), 'text')], perFile, corpus, () => {});
  return corpus;
}

describe('reading text', () => {
  test.each([
    ['plain', TEXT],
    ['gzipped', gzipSync(TEXT)],
    ['with a byte-order mark, CRLF and empty lines', `\ufeff${LINES.join('\r\n\r\n')}`],
    ['with CR', LINES.join('\r')],
    ['decomposed', TEXT.normalize('NFD')],
    ['in UTF-16', encode(TEXT, 'utf16le', { addBOM: true })],
    ['in Windows-1252', encode(TEXT, 'windows-1252')],
  ])('%s', async (_, content) => expect(await read(content)).toEqual(TokenStream.of(LINES, 'de')));

  test('no word is cut between chunks, and a long ASCII start does not decide the encoding', async () => {
    const lines = ['abcdefg '.repeat(20_001), 'größere '.repeat(30_000)];
    const corpus = await read(`x ${lines.join('\n')}`);
    expect(corpus.vocabulary).toEqual(['', 'x', 'abcdefg', 'größere']);
    expect(corpus.documents).toBe(2);
  });

  test('a file as one document', async () => expect((await read(TEXT, true)).documents).toBe(1));
});

test('rte index writes an index, and replaces it only when forced', () => {
  const cwd = scratch({ 'a.txt': TEXT, 'b.gz': gzipSync('Bären schlafen') });
  const args = ['index', 'a.txt', 'b.gz', '--language', 'de-AT', '-o', 'c.bin', '--json'];
  expect(JSON.parse(rte(args, { cwd }).stdout)).toMatchObject({ documents: 4, words: 18 });
  const counts = decodeCounts(readFileSync(join(cwd, 'c.bin')));
  expect([counts.language, counts.frequency('Bären'), counts.jointFrequency('bären', 'möwe')]).toEqual(['de-AT', 3, 1]);
  expect(rte(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('exists already') });
  expect(JSON.parse(rte([...args, '--force', '--per-file'], { cwd }).stdout).documents).toBe(2);
});

describe('indexText', () => {
  function request(content: string | Uint8Array = TEXT) {
    const folder = scratch({ 'a.txt': content });
    return { paths: [join(folder, 'a.txt')], language: 'de', output: join(folder, 'c.bin'), force: true };
  }

  test.each([
    ['a.txt: unexpected end of file', () => request(gzipSync(TEXT).subarray(0, 40))],
    ['a.txt: is not plain text', () => request('PK\x03\x04\0\0')],
    ['no words', () => request('...\n')],
    ['absent.txt: no such file', () => ({ ...request(), paths: ['absent.txt'] })],
    ['not a language tag', () => ({ ...request(), language: 'de utsch' })],
    ['one of the texts', () => ({ ...request(), paths: ['absent.txt'], output: './absent.txt' })],
  ])('refuses with "%s"', async (message, make) => {
    const bad = make();
    await expect(indexText(bad, () => {})).rejects.toThrow(message);
    expect(existsSync(bad.output)).toBe(false);
  });

  test('reports rising progress', async () => {
    const seen: number[] = [];
    await indexText(request(), (done) => seen.push(done));
    expect(seen.length).toBeGreaterThan(3);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });

  test('writes nothing once cancelled', async () => {
    const controller = new AbortController();
    const cancelled = request();
    await expect(indexText(cancelled, () => controller.abort(), controller.signal)).rejects.toThrow('aborted');
    expect(existsSync(cancelled.output)).toBe(false);
  });
});
