import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { counted, escapeMarkdown, shortened } from '../../../server/src/protocol/wording';

test('a count agrees with its noun', () => {
  expect([0, 1, 1200].map((count) => counted(count, 'pair'))).toEqual(['0 pairs', '1 pair', '1,200 pairs']);
});

test('a shortened text is one line, and no character is cut in two', () => {
  expect(shortened('one\n  two', 7)).toBe('one two');
  expect(shortened('one two', 4)).toBe('one…');
  expect(shortened('a😀😀😀', 3)).toBe('a😀😀…');
});

test('escaped text renders as itself', () => {
  const markdown = markdownIt({ html: true, linkify: true });
  const pieces = fc.constantFrom(
    ...'\\`*_[]()<>&~|#!; ',
    'b',
    'amp',
    'https://a.example',
    'www.a.example',
    'a@b.example',
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const text = `x ${parts.join('')} x`.replace(/ +/g, ' ');
      const [{ children }] = markdown.parseInline(escapeMarkdown(text), {});
      expect(children.map(({ type, content }) => [type, content])).toEqual([['text', text]]);
    }),
  );
});
