import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-jsonrpc';
import { scratch } from '../cli';
import { encodedCounts } from '../counts';
import { lines } from './client';
import { corpus, pair, plain, trueLabel, useServer } from './fixtures';

const server = useServer();
afterEach(() => expect(server.client.messages).toEqual([]));

const FILE_ORDER = { order: 'file' };

test.each([
  ['a malformed line', pair('a', 'It rains.', 'It is wet.', 'what is this'), ['bad-line']],
  ['an empty side', pair('a', '', 'It is wet.', 'entails: no'), ['empty-side']],
  ['a missing side', 'pair a\nT: It rains.\n\n', ['missing-side']],
  ['only emoji', pair('a', '🐈🐈 🏳️‍🌈', '🐁'), []],
  ['right-to-left text', pair('a', 'החתול טורף את העכבר.', '\u202Bالقط يأكل الفأر\u202C'), []],
  ['words that are names in JavaScript', pair('__proto__', 'constructor toString', '__proto__', 'constructor: 1'), []],
  ['a side over the limit', pair('a', 'Rain falls. '.repeat(1700), 'It is wet.', 'entails: no'), ['side-too-long']],
  ['a 5 MB line', pair('a', 'x'.repeat(5e6), 'It is wet.', 'entails: no'), ['side-too-long']],
  ['one word 4,000 times', pair('a', 'dog '.repeat(4000), 'dog '.repeat(3999)), []],
  ['a tree that lacks a bracket', pair('a', 'It rains', 'It', 'T-tree: (S (NP It) (VP rains)'), ['bad-tree']],
  ['a tree of other words', pair('a', 'It rains', 'It', 'H-tree: (S (NP She))'), ['bad-tree']],
  [
    'a tree nested too deeply',
    pair('a', 'It', 'It', `H-tree: ${'(S '.repeat(9999)}It${')'.repeat(9999)}`),
    ['bad-tree'],
  ],
])('%s disturbs no other pair, and can be labelled', async (_, bad, codes) => {
  const expected = await server.open(plain('good')).hinted();
  const file = server.open(bad + plain('good'));
  expect(await file.codes()).toEqual(codes);
  expect((await file.hinted()).endsWith(expected)).toBe(true);
  for (const position of [0, 1, 2].map((line) => ({ line, character: 4 }))) {
    await Promise.all([
      file.hover(position),
      file.actions(position),
      file.ask('textDocument/completion', { position }),
    ]);
  }
  const result = await file.ask('rte/label', {
    pair: { line: 0, version: 1 },
    fields: { general: 'H' },
    queue: FILE_ORDER,
  });
  expect(result).toMatchObject({ status: 'ok', next: { ref: { id: 'good' } } });
});

test('10,000 pairs with one id get as many diagnostics as an editor shows, those in view among them', async () => {
  const file = server.open(`suggestions: never\n${plain('same', 'entails: yes').repeat(10_000)}`);
  server.client.notify('rte/visible', { uri: file.uri, ranges: [lines(45_001, 45_010)] });
  const diagnostics = await file.diagnostics();
  expect(diagnostics).toHaveLength(1000);
  expect(diagnostics.map(({ range }) => range.start.line)).toContain(45_001);
  const { pair } = await file.ask('rte/move', { from: { line: 45_001, version: 1 }, to: 'here', queue: FILE_ORDER });
  file.splice(0, 0, '# one more line\n');
  const { edits } = await file.ask('rte/label', { pair: pair.ref, fields: { entails: 'no' } });
  expect(edits).toMatchObject([{ range: { start: { line: 45_005 } } }]);
});

describe('models and indexes', () => {
  const GERMAN = pair('a', 'Der Dackel bellt laut.', 'Der Hund bellt.');
  const openIn = (folder: string, text: string) => server.open(text, pathToFileURL(join(folder, 'a.rte')).href);

  test('that are missing or damaged are named on the line of their setting', async () => {
    const file = openIn(scratch({ 'm.bin': 'no model' }), `counts: gone.bin\nmodel: m.bin\n${plain('a')}`);
    expect(await file.diagnostics()).toMatchObject([
      { code: 'unusable-counts', message: expect.stringContaining('gone.bin'), range: { start: { line: 0 } } },
      { code: 'unusable-model', message: expect.stringContaining('m.bin'), range: { start: { line: 1 } } },
    ]);
    expect(await file.hinted()).toContain('pair a‹H is more general ↑›');
    file.replace('counts: gone.bin\nmodel: m.bin\n', '');
    expect(await file.codes()).toEqual([]);
    expect(await file.hinted()).toContain('%');
  });

  test('that stay missing are not loaded again and again', async () => {
    const file = openIn(scratch(), `model: gone.bin\n${plain('a')}`);
    await file.diagnostics();
    let refreshes = 0;
    server.client.onHintRefresh = () => void refreshes++;
    for (let round = 0; round < 5; round++) await file.hinted();
    expect(refreshes).toBe(0);
  });

  test('are taken up when they appear', async () => {
    const folder = scratch();
    const file = openIn(folder, `language: de\ncounts: de.bin\n${GERMAN}`);
    expect(await file.codes()).toContain('unusable-counts');
    writeFileSync(join(folder, 'de.bin'), encodedCounts(['Der Hund bellt', 'Der Dackel ist ein Hund'], 'de'));
    await expect.poll(() => file.codes(), { timeout: 30_000, interval: 200 }).toEqual(['no-english-models']);
    expect(await file.hover({ line: 2, character: 0 })).toContain('AISs');
  });

  test('cannot be beside a file that has no folder', async () => {
    const [{ message }] = await server.open(`model: m.bin\n${plain('a')}`).diagnostics();
    expect(message).toContain('saved');
  });

  test('for English never judge another language, which is said once', async () => {
    const file = server.open(`language: de\n${GERMAN}${GERMAN.replace('pair a', 'pair b')}`);
    expect(await file.codes()).toEqual(['no-english-models']);
    expect(await file.hinted()).toContain('bellt‹');
    expect(await file.hinted()).not.toContain('%');
  });

  test('are learned from the labels where none is shipped', async () => {
    const pairs = Array.from({ length: 41 }, (_, n) => {
      const h = n % 2 === 0 ? `Der Hund bellt im Hof ${n}.` : 'Eine Katze kauft Milch.';
      return pair(`p${n}`, `Der kleine Hund bellt laut im Hof ${n}.`, h, ...(n < 40 ? [trueLabel(n)] : []));
    });
    const file = server.open(`language: de\n${pairs.join('')}`);
    await file.diagnostics();
    expect(await file.hinted()).toMatch(/pair p40‹.* · entails \d\d%/);
  });

  test('are built on request, and bad input is an error that names it', async () => {
    const folder = scratch({ 'a.txt': 'Der Hund bellt.\nDie Katze schläft.\n' });
    const build = (name: string) =>
      server.client.request('rte/buildIndex', {
        paths: [join(folder, name)],
        language: 'de',
        output: join(folder, 'de.bin'),
      });
    expect(await build('a.txt')).toEqual({ documents: 2, words: 6 });
    await expect(build('b.txt')).rejects.toThrow('b.txt');
  });
});

test('every request is answered, though it is cancelled, races with edits, or its file closes', async () => {
  const file = server.open(corpus(40, (n) => [trueLabel(n)]));
  const textDocument = { uri: file.uri };
  const answers = Array.from({ length: 30 }, (_, i) => {
    const source = new CancellationTokenSource();
    const hints = server.client.connection.sendRequest(
      'textDocument/inlayHint',
      { textDocument, range: lines(0, 999) },
      source.token,
    );
    if (i % 2 === 0) source.cancel();
    file.splice(20 * i, 20 * i + 9, i % 3 === 0 ? '\n' : '');
    const position = { line: 3 * i, character: i };
    const others = ['hover', 'documentHighlight', 'completion'].map((name) =>
      file.ask(`textDocument/${name}`, { position }),
    );
    if (i === 25) server.client.notify('textDocument/didClose', { textDocument });
    return [hints, ...others, file.ask('rte/progress', { queue: { order: 'least-sure' } }), file.ask('rte/settled')];
  });
  const failures = (await Promise.allSettled(answers.flat())).filter((answer) => answer.status === 'rejected');
  expect(failures.map(({ reason }) => reason.code)).toEqual(failures.map(() => -32800));
  expect(server.client.diagnostics.get(file.uri)).toEqual([]);
  expect(await server.open(plain('a')).hinted()).toContain('%');
});

test('a position past the end of the file gets an empty answer', async () => {
  const position = { line: 99, character: 99 };
  for (const file of [server.open(''), server.open(plain('a'))]) {
    expect(await file.hover(position)).toBeNull();
    expect(await file.ask('textDocument/documentHighlight', { position })).toEqual([]);
  }
});
