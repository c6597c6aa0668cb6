import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RteDocument } from '../../../server/src/format/document';
import { valuePositions } from '../../../server/src/format/positions';
import { problemsOf } from '../../../server/src/format/problems';
import { readBlocks, readRte } from '../../../server/src/format/reader';
import { dataField, writeRte } from '../../../server/src/format/writer';
import { anyText, meaning, messyText, records } from './arbitraries';

const CLEAN = [{ id: '007', T: 'Owls hunt.', H: 'Birds hunt.', entails: 'yes' }];

test.each([
  ['LF', 'pair 007\nT: Owls hunt.\nH: Birds hunt.\nentails: yes\n'],
  ['CRLF and a byte-order mark', '\uFEFFpair 007\r\nT: Owls hunt.\r\nH: Birds hunt.\r\nentails: yes'],
  ['other case and blanks', 'PAIR :  007 \nt :Owls hunt.\nh:\u00A0Birds hunt.\t\nENTAILS: yes'],
  ['usual names', 'pair: 007\nPremise: Owls hunt.\nHypothesis: Birds hunt.\nentails: yes'],
  ['indented fields', 'pair 007\n\tT: Owls hunt.\n\tH: Birds hunt.\n\tentails: yes'],
  ['empty lines and comments', '\n\npair 007\n\nT: Owls hunt.\n# hm\n\nH: Birds hunt.\n\nentails: yes'],
  ['values on the next line', 'pair 007\nT:\n  Owls hunt.\nH:\n\n\tBirds hunt.\nentails:= "yes"'],
  ['full-width colons', 'pair 007\nT：Owls hunt.\nH：Birds hunt.\nentails：yes'],
])('reads a file with %s', (_, text) => {
  expect(records(text)).toEqual(CLEAN);
});

test('a pair without a header starts at a repeated side, in either order', () => {
  expect(records('H: a\nT: b\nH: c\nT: d')).toEqual([
    { id: null, H: 'a', T: 'b' },
    { id: null, H: 'c', T: 'd' },
  ]);
});

test('a pair that lacks its T does not shift the labels of those after it', () => {
  expect(records('T: a\nH: b\n\nH: c\nentails: no\n\nT: d\nH: e\nentails: yes').slice(1)).toEqual([
    { id: null, H: 'c', entails: 'no' },
    { id: null, T: 'd', H: 'e', entails: 'yes' },
  ]);
});

test('deeper lines continue a value, less the indent of the first', () => {
  expect(records('T: a # b\n  c\n\n    # d\n\nH: e')[0].T).toBe('a # b\nc\n\n  # d');
});

test('JSON values keep their source, and quoted names are plain data', () => {
  expect(meaning('pair 1\nn:= 1234567890123456789\n"a:b":= " x"\n"T": y').pairs[0].fields).toEqual([
    { name: 'n', value: '1234567890123456789', json: true },
    { name: 'a:b', value: ' x', quoted: true },
    { name: 'T', value: 'y', quoted: true },
  ]);
});

test('reading never fails and loses no character', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, messyText), (text) => {
      const document = new RteDocument(text);
      document.blocks.forEach((_, index) => problemsOf(document, index));
      expect(document.text).toBe(text);
    }),
    { numRuns: 1000 },
  );
});

test('whatever is written reads back the same, with no problem of syntax', () => {
  const fields = fc.uniqueArray(fc.tuple(anyText, anyText), { selector: ([name]) => name, maxLength: 4 });
  const pair = fc.record({ id: fc.option(anyText), t: anyText, data: fields }).map(({ id, t, data }) => ({
    id,
    fields: [{ name: 'T', value: `${t}t` }, { name: 'H', value: 'h' }, ...data.map(([n, v]) => dataField(n, v))],
  }));
  fc.assert(
    fc.property(fc.uniqueArray(pair, { selector: ({ id }) => id, maxLength: 3 }), (pairs) => {
      const text = Buffer.from(writeRte({ settings: [], pairs })).toString();
      expect(meaning(text)).toEqual({ settings: [], pairs });
      const document = new RteDocument(text);
      expect(document.blocks.flatMap((_, index) => problemsOf(document, index))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['T: 🐈 naps', { line: 0, character: 6 }],
  ['T: a\r\n\r\n   b naps', { line: 2, character: 5 }],
  ['T:= "\\"\\u00e9\\n naps"', { line: 0, character: 16 }],
])('an offset into the value of %j has its position', (text, position) => {
  const [field] = readRte(text).pairs[0].fields;
  const offset = field.value.indexOf('naps');
  expect(valuePositions(field).positionAt(offset)).toEqual(position);
  expect(valuePositions(field).offsetAt(position)).toBe(offset);
});

test('a line of 5 MB is read whole', () => {
  const value = `a${' '.repeat(5e6)}b`;
  expect(readBlocks(`T: ${value}\n${value}\n"${value}`)[1]).toMatchObject({ fields: [{ value }], badLines: [1, 2] });
});
