import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitSentences } from '../../../server/src/language/english/sentences';
import { tokenize } from '../../../server/src/language/english/tokenizer';

const spelled = (words) => words.map(({ word }) => word).join(' ');

it.each([
  ["She doesn't know Tom's dog, and I cannot say.", "She does n't know Tom 's dog , and I can not say ."],
  ['“It’s the boys’ ball,” he’d said', `" It 's the boys ' ball , " he 'd said`],
  ["He said 'no cats' to O'Neil", `He said " no cats " to O'Neil`],
  ['she doesnt care', "she does n't care"],
  ['Dr. J. Lee left the U.S. on Jan. 5 at 10:30 p.m.', 'Dr. J. Lee left the U.S. on Jan. 5 at 10:30 p.m.'],
  ['It cost $1,200.50 (up 3.5%) at -4', 'It cost $ 1,200.50 -LRB- up 3.5 % -RRB- at -4'],
  ['a well-known non-profit, AT&T, AK-47, 1990-95', 'a well - known non-profit , AT&T , AK-47 , 1990 - 95'],
  ['See https://example.org/a?b=1, or ann@example.org.', 'See https://example.org/a?b=1 , or ann@example.org .'],
  ['hi👩‍👩‍👧🇫🇷👍🏽!', 'hi 👩‍👩‍👧 🇫🇷 👍🏽 !'],
  ['\u200fשלום עולם\u200e, co\u00adoperate', 'שלום עולם , cooperate'],
  ['Wait... what?! No -- plan B.', 'Wait ... what ?! No -- plan B .'],
])('tokenizes %s, and leaves the result as it is', (text, tokens) => {
  expect(spelled(tokenize(text))).toBe(tokens);
  expect(spelled(tokenize(tokens))).toBe(tokens);
});

it('gives UTF-16 offsets', () => {
  expect(tokenize("😀 can't").map(({ start, end }) => [start, end])).toEqual([
    [0, 2],
    [3, 5],
    [5, 8],
  ]);
});

it('puts each visible character in one token, which a bracketed tree can hold', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(..." '’.-(a1", "n't", 'www.', "'s"),
  );
  const visible = (text) => text.replace(/[\s\p{Cf}\p{Cc}]/gu, '');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const words = tokenize(text);
      expect(visible(words.map(({ start, end }) => text.slice(start, end)).join(''))).toBe(visible(text));
      for (const { word } of words) expect(word).toMatch(/^[^\s()]+$/);
    }),
    { numRuns: 1000 },
  );
});

it.each([
  ['It rained. we stayed in', ['It rained .', 'we stayed in']],
  ['Mr. Lee works at Acme Inc. He is 40.', ['Mr. Lee works at Acme Inc.', 'He is 40 .']],
  ['"Why?" she asked. "Go." Then he left.', ['" Why ? " she asked .', '" Go . "', 'Then he left .']],
  ['The U.S. Senate met Yahoo! staff.', ['The U.S. Senate met Yahoo ! staff .']],
])('finds the sentences of %s', (text, sentences) => {
  expect(splitSentences(tokenize(text)).map(spelled)).toEqual(sentences);
});
