import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeContainer, encodeContainer } from '../../../server/src/support/container';
import { StringTable } from '../../../server/src/support/string-table';

const format = { kind: 'count index', version: 1 };
const file = encodeContainer(format, { n: 3 }, { bytes: Uint8Array.of(1, 2, 3), reals: Float64Array.of(0.5) });

test('sections and metadata come back, at any alignment', () => {
  const container = decodeContainer(Buffer.concat([Buffer.of(0), file]).subarray(1), format);
  expect(container.meta).toEqual({ n: 3 });
  expect([...container.section('reals', 'Float64Array')]).toEqual([0.5]);
  expect(() => container.section('reals', 'Int32Array')).toThrow('damaged');
});

test('a file of another kind or version says so', () => {
  expect(() => decodeContainer(file, { kind: 'model', version: 1 })).toThrow('is a count index, not a model');
  expect(() => decodeContainer(file, { ...format, version: 2 })).toThrow('has format version 1');
  expect(() => decodeContainer(Buffer.from('hello'), format)).toThrow('is not a count index');
});

test('every truncation and every changed byte is refused', () => {
  for (let at = 4; at < file.length; at++) {
    expect(() => decodeContainer(file.subarray(0, at), format)).toThrow('damaged or cut short');
    expect(() => decodeContainer(Uint8Array.from(file).with(at, file[at] ^ 1), format)).toThrow('damaged or cut short');
  }
});

test('a stored string table finds its strings and no others', () => {
  const word = fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: 'grapheme', maxLength: 3 }));
  fc.assert(
    fc.property(fc.uniqueArray(word), word, (words, probe) => {
      const bytes = encodeContainer(format, null, StringTable.of(words).sections('words'));
      const table = StringTable.read(decodeContainer(bytes, format), 'words');
      for (const text of [...words, probe]) expect(table.indexOf(text)).toBe(words.indexOf(text));
      expect(words.map((_, id) => table.at(id))).toEqual(words);
    }),
  );
});
