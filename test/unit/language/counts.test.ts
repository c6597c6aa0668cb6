import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeCounts, LONGEST_UNIT } from '../../../server/src/language/counts/count-index';
import { wordRuns } from '../../../server/src/language/words';
import { encodeContainer } from '../../../server/src/support/container';
import { InputError } from '../../../server/src/support/errors';
import { countsOf, encodedCounts } from '../../counts';

const holds = (document: string, term: string) => ` ${document} `.includes(` ${term} `);
const corpusOf = (words: string[], maxLength: number) => {
  const document = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 9 }).map((drawn) => drawn.join(' '));
  return fc.array(document, { minLength: 1, maxLength, size: 'max' });
};

describe('counts', () => {
  test('equal those from reading every document, for lists and bitsets', () => {
    const words = ['a', 'b', 'constructor', 'ß', '7'];
    fc.assert(
      fc.property(corpusOf(words, 12), fc.nat(900), (drawn, padding) => {
        const documents = drawn.flatMap((document) => [
          document,
          ...Array(Math.floor(padding / drawn.length)).fill('x'),
        ]);
        const counts = countsOf(documents);
        expect(counts.documents).toBe(documents.length);
        for (const a of [...words, 'x', 'absent']) {
          const withA = documents.filter((document) => holds(document, a));
          expect(counts.frequency(a)).toBe(withA.length);
          for (const b of words) expect(counts.jointFrequency(a, b)).toBe(withA.filter((d) => holds(d, b)).length);
        }
      }),
      { numRuns: 60 },
    );
  });

  test('a term is found however a tokenizer cut or cased it', () => {
    const counts = countsOf(['The U.S. doesn’t', 'a well-fed cat', 'all is well', '...', '']);
    expect(counts.documents).toBe(3);
    expect(['U.S.', "n't", 'does', 'WELL', 'well-fed', ','].map((term) => counts.frequency(term))).toEqual([
      1, 1, 1, 2, 1, 0,
    ]);
    expect(counts.idf('well')).toBeCloseTo(Math.log(4 / 3));
    expect(counts.idf('absent')).toBeCloseTo(Math.log(4));
  });

  test.each([
    ['th', 'แมวดื่มน้ำและทำงานประจำ'],
    ['ja', '猫がﾐﾙｸを飲んでいました'],
    ['tr', 'IRMAK İzmir ½'],
  ])('every word of an indexed text is found again: %s', (language, text) => {
    const counts = countsOf([text], language);
    for (const word of wordRuns(text, language).flat()) expect(counts.frequency(word), word).toBe(1);
  });

  test('a word of over 200 characters is unknown', () => {
    const long = 'x'.repeat(201);
    expect(countsOf([`a ${long}`]).frequency(long)).toBe(0);
  });
});

/** SENTA as its definition reads. */
function plainUnits(documents: string[]) {
  const runs = documents.flatMap((document) => document.split(',')).map((run) => run.split(' ').filter(Boolean));
  const ngrams = (n: number) =>
    runs.flatMap((run) => run.map((_, i) => run.slice(i, i + n)).filter((g) => g.length === n));
  const f = (pattern: (string | null)[]) =>
    ngrams(pattern.length).filter((g) => pattern.every((word, i) => word === null || word === g[i])).length;
  const drop = (g: string[], i: number) =>
    i === 0 ? g.slice(1) : i === g.length - 1 ? g.slice(0, -1) : g.with(i, null);
  const me = (g: string[]) => (f(g) ** 2 * g.length) / g.reduce((sum, _, i) => sum + f(drop(g, i)), 0);
  const isUnit = (g: string[]) =>
    f(g) >= 2 &&
    ngrams(g.length + 1).every((longer) => !holds(longer.join(' '), g.join(' ')) || me(g) > me(longer)) &&
    (g.length === 2 || (me(g) >= me(g.slice(1)) && me(g) >= me(g.slice(0, -1))));
  return Array.from({ length: LONGEST_UNIT - 1 }, (_, i) => ngrams(i + 2).map((g) => [g, isUnit(g)] as const)).flat();
}

describe('multiword units', () => {
  test('are those of the plain definition, with their own document counts', () => {
    let units = 0;
    fc.assert(
      fc.property(corpusOf(['a', 'b', 'c', 'd e', 'f g h', 'i j k l', ','], 8), (drawn) => {
        const documents = [...drawn, 'a'];
        const counts = countsOf(documents);
        for (const [words, isUnit] of plainUnits(documents)) {
          expect(counts.isUnit(words)).toBe(isUnit);
          if (!isUnit) continue;
          units++;
          const withUnit = documents.filter((document) => holds(document, words.join(' ')));
          expect(counts.frequency(words.join(' '))).toBe(withUnit.length);
          expect(counts.jointFrequency(words.join(' '), 'a')).toBe(withUnit.filter((d) => holds(d, 'a')).length);
        }
      }),
      { numRuns: 60 },
    );
    expect(units).toBeGreaterThan(30);
  });
});

describe('a bad file', () => {
  const format = { kind: 'count index', version: 1 };
  const table = (stream: Uint8Array) => ({ starts: Uint32Array.of(0, 2 ** 32 - 1), stream });

  test('is refused when cut short', () => {
    expect(() => decodeCounts(encodedCounts(['a b']).subarray(0, -9))).toThrow('damaged or cut short');
  });

  test.each([null, { documents: 3 }, { language: 'en', documents: 0.5 }, { language: 'en', documents: 1e12 }])(
    'is refused with the header %j',
    (header) =>
      expect(() => decodeCounts(encodeContainer(format, header, table(new Uint8Array(8))))).toThrow(InputError),
  );

  test('gives counts in range when only its lists are senseless', () => {
    const bytes = encodedCounts(['a']);
    // The one entry is the last section, and it starts with the fingerprint of "a".
    const fingerprint = bytes.subarray(-8, -4);
    fc.assert(
      fc.property(fc.uint8Array(), (noise) => {
        const header = { language: 'en', documents: 500 };
        const counts = decodeCounts(encodeContainer(format, header, table(Uint8Array.of(...fingerprint, ...noise))));
        expect(counts.frequency('a')).toBeGreaterThan(0);
        expect(counts.jointFrequency('a', 'a')).toBe(counts.frequency('a'));
        expect(counts.frequency('b')).toBe(0);
      }),
    );
  });
});
