import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldValue } from '../../server/src/format/pair';
import { readRte } from '../../server/src/format/reader';
import type { File } from './client';
import { corpus, pair, plain, sides, trueLabel, useServer } from './fixtures';

const server = useServer();
const FILE_ORDER = { order: 'file' };

const move = async (file: File, to: string, from?: object, queue: object = FILE_ORDER) =>
  (await file.ask('rte/move', { from, to, queue })).pair;
const refAt = async (file: File, text: string) =>
  (await move(file, 'here', { line: file.at(text).line, version: file.version })).ref;

async function label(file: File, ref: object, fields: object, queue: object = FILE_ORDER) {
  const result = await file.ask('rte/label', { pair: ref, fields, queue });
  if (result.status === 'ok') file.edit(result.edits);
  return result;
}

/** Labels all that a queue brings up, and gives their ids. */
async function workThrough(file: File, queue: object, fields: object) {
  const ids: string[] = [];
  for (
    let at = await move(file, 'resume', undefined, queue);
    at;
    at = (await label(file, at.ref, fields, queue)).next
  ) {
    ids.push(at.ref.id);
  }
  return ids;
}

test('a label sets its fields, and says where the next waiting pair will be', async () => {
  const file = server.open(corpus(3, (n) => (n === 1 ? ['entails: no'] : [])).replaceAll('\n', '\r\n'));
  const { pair, next } = await label(file, { line: 2, version: 1 }, { entails: 'yes', general: 'h', note: 'one\ntwo' });
  expect(file.textIn(pair.range)).toMatch(/^pair p0[^]*\r\nentails: yes\r\ngeneral: H\r\nnote: one\r\n {2}two$/);
  expect(next).toMatchObject({ number: 3, cursor: file.at('pair p2') });
});

test('a line of another version, the settings, and a value that is no label are refused', async () => {
  const file = server.open(`title: x\n${corpus(2)}`);
  expect(await label(file, { line: 2, version: 0 }, { entails: 'yes' })).toEqual({ status: 'stale' });
  expect(await label(file, { line: 0, version: 1 }, { entails: 'yes' })).toEqual({ status: 'no-pair' });
  await expect(label(file, { line: 2, version: 1 }, { entails: '1' })).rejects.toThrow('no label');
  await expect(label(file, { line: 2, version: 1 }, { T: 'other' })).rejects.toThrow('no label');
});

describe('a reference', () => {
  test('follows its pair when it is reworded, given an id, moved, or opened again', async () => {
    const file = server.open(pair(null, ...sides(7)) + corpus(2));
    const ref = await refAt(file, 'room 7');
    file.replace('never sold', 'never bought');
    file.splice(0, 0, 'pair seven\n');
    const moved = (await move(file, 'here', ref)).ref;
    const text = file.text.slice(0, file.text.indexOf('pair p0'));
    file.replace(text, '');
    file.splice(file.text.length, file.text.length, text);
    expect((await move(file, 'here', moved)).number).toBe(3);
    expect((await move(server.open(file.text), 'here', moved)).number).toBe(3);
  });

  test('never passes to a copy of its pair, or to another pair under its id', async () => {
    const file = server.open(plain(null, 'note: first') + corpus(2) + plain(null));
    const [twin, numbered] = [await refAt(file, 'note: first'), await refAt(file, 'pair p1')];
    file.replace(plain(null, 'note: first'), '');
    file.replace(pair('p1', ...sides(1)), pair('p1', ...sides(2)));
    for (const ref of [twin, numbered])
      expect(await label(file, ref, { entails: 'yes' })).toEqual({ status: 'no-pair' });
  });

  test('follows a reordering that arrives as small changes, each like a rewording', async () => {
    const file = server.open(['a', 'b', 'c'].map((id) => pair(id, `Text ${id}`, 'Same')).join(''));
    const ref = await refAt(file, 'pair b');
    const edits = ['b', 'c', 'a'].flatMap((newText, i) =>
      [0, 1].map((row) => {
        const start = { line: 4 * i + row, character: row === 0 ? 5 : 8 };
        return { range: { start, end: { ...start, character: start.character + 1 } }, newText };
      }),
    );
    file.edit(edits);
    await label(file, ref, { entails: 'yes' });
    expect(file.text).toMatch(/^pair b\nT: Text b\nH: Same\nentails: yes\n\npair c/);
  });

  test('outlasts a formatting that changes every pair', async () => {
    const file = server.open(corpus(300, () => ['Unsure:yes']).replace(/pair p\d+\n/g, ''));
    const ref = await refAt(file, 'room 150.');
    file.edit(await file.ask('textDocument/formatting', { options: {} }));
    const { pair } = await label(file, ref, { note: 'here' });
    expect(file.textIn(pair.range)).toMatch(/^pair p-\w+\nT: .* room 150.\nH: .*\nunsure: yes\nnote: here$/);
  });

  test('puts a label on its own pair, whatever edits come first', async () => {
    // The pairs differ only in a field that the server pays no heed to.
    const blockOf = (serial: number) =>
      pair(serial % 3 === 0 ? null : `p${serial % 2}`, ...sides(serial % 2), `serial: ${serial}`);
    const edits = fc.array(fc.record({ at: fc.nat(), removed: fc.nat(1) }), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.nat(5), edits, async (target, steps) => {
        const serials = [0, 1, 2, 3, 4, 5];
        const file = server.open(`suggestions: never\n${serials.map(blockOf).join('')}`);
        const ref = await refAt(file, `serial: ${target}`);
        steps.forEach(({ at, removed }, step) => {
          const index = at % (serials.length + 1);
          const from = 'suggestions: never\n'.length + serials.slice(0, index).map(blockOf).join('').length;
          const added = removed ? [] : [10 + step];
          const gone = serials.splice(index, removed, ...added);
          file.splice(from, from + gone.map(blockOf).join('').length, added.map(blockOf).join(''));
        });
        const { status } = await label(file, ref, { entails: 'yes' });
        const labelled = readRte(file.text).pairs.filter(({ fields }) => fieldValue(fields, 'entails'));
        if (serials.includes(target))
          expect(labelled.map(({ fields }) => fieldValue(fields, 'serial'))).toEqual([`${target}`]);
        else if (steps.every(({ removed }) => removed)) expect(status).toBe('no-pair');
      }),
      { numRuns: 60 },
    );
  });
});

describe('the queue', () => {
  test('leaves out what is done, wraps around, and counts', async () => {
    const fields = [[], ['skip: yes'], ['entails@ana: no'], [], ['unsure: why?'], ['general: H']];
    const file = server.open(corpus(6, (n) => fields[n]));
    expect(await file.ask('rte/progress', { queue: FILE_ORDER })).toMatchObject({ pairs: 6, done: 3, waiting: 3 });
    const last = await refAt(file, 'pair p5');
    expect((await move(file, 'next', last)).ref.id).toBe('p0');
    expect((await move(file, 'resume', last)).ref.id).toBe('p5');
    expect((await move(file, 'above', last)).ref.id).toBe('p4');
    expect(await move(file, 'below', last)).toBeNull();
    expect(await workThrough(file, FILE_ORDER, { entails: 'no' })).toEqual(['p0', 'p3', 'p5']);
  });

  test("takes the file's task, and asks for no kind where nothing is entailed", async () => {
    const file = server.open(`task: entails, kind\n${corpus(4, (n) => [trueLabel(n)])}`);
    expect(await workThrough(file, FILE_ORDER, { kind: 'syntactic' })).toEqual(['p0', 'p2']);
  });

  test('can hold the entailments that lack "general"', async () => {
    const file = server.open(corpus(6, (n) => [trueLabel(n), ...(n === 2 ? ['general: H'] : [])]));
    expect(await workThrough(file, { order: 'needs-general' }, { general: 'H' })).toEqual(['p0', 'p4']);
  });

  test('of disputes confirms what it settles', async () => {
    const file = server.open(corpus(4, (n) => ['entails@ana: yes', `entails@bo: ${n % 2 ? 'no' : 'yes'}`]));
    expect(await workThrough(file, { order: 'disputes' }, { entails: 'no' })).toEqual(['p1', 'p3']);
    expect(file.text.match(/^confirmed: entails=no$/gm)).toHaveLength(2);
  });

  test('of doubts holds the wrong labels', async () => {
    const file = server.open(corpus(60, (n) => [trueLabel(n === 20 || n === 40 ? 1 : n)]));
    await file.diagnostics();
    expect((await workThrough(file, { order: 'doubted' }, { entails: 'yes' })).sort()).toEqual(['p20', 'p40']);
  });

  test('can bring the least sure first, and none twice before all have come', async () => {
    const queue = { order: 'least-sure' };
    const file = server.open(corpus(5) + plain('a') + pair('b', 'Prices rose.', 'Prices may have changed a lot.'));
    await file.ask('rte/progress', { queue });
    await file.diagnostics();
    const sureness = new Map(
      [...(await file.hinted()).matchAll(/pair (\w+)‹.* (\d+)%/g)].map(([, id, n]) => [id, Number(n)]),
    );
    const seen = [await move(file, 'next', undefined, queue)];
    while (seen.length < 7) seen.push(await move(file, 'next', seen.at(-1).ref, queue));
    expect(new Set(seen.map(({ number }) => number)).size).toBe(7);
    expect(seen.map(({ ref }) => sureness.get(ref.id))).toEqual([...sureness.values()].sort((a, b) => a - b));
  });
});

test.each(['', '\n', '\n\n# about the next\npair z\nT: c\nH: d\n'])('a new pair copies T, before %j', async (rest) => {
  const file = server.open(`pair a\nT: One\n  two.\nH: b\nentails: no${rest}`);
  const { edits, pair } = await file.ask('rte/newPair', { pair: { line: 1, version: 1 } });
  file.edit(edits);
  file.edit([{ range: { start: pair.cursor, end: pair.cursor }, newText: '|' }]);
  const added = `\n\npair ${pair.ref.id}\nT: One\n  two.\nH: One\n  two.|`;
  expect(file.text).toBe(`pair a\nT: One\n  two.\nH: b\nentails: no${added}${rest}`);
});

test('a search finds pairs by id, number and words', async () => {
  const file = server.open(corpus(300, (n) => [trueLabel(n)]));
  const ids = async (query: string) => (await file.ask('rte/search', { query })).map(({ ref }) => ref.id);
  expect(await ids('')).toHaveLength(100);
  expect((await ids('p29'))[0]).toBe('p29');
  expect((await ids('250'))[0]).toBe('p249');
  expect(await ids('KETTLE goat piano')).toEqual(['p109', 'p237']);
  expect(await file.ask('rte/search', { query: 'p299' })).toMatchObject([{ labels: 'entails: no', h: sides(299)[1] }]);
});
