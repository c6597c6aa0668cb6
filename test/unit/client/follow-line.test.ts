import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { followLine } from '../../../client/src/labelling/follow-line';

const LINES = ['zero', 'one', 'two', 'three', 'four'];
const text = LINES.join('\n');
const offset = fc.nat(text.length);
const range = (line: number, character: number, endLine: number, endCharacter: number) => ({
  start: { line, character },
  end: { line: endLine, character: endCharacter },
});

it('follows a line through any edit that leaves it whole', () => {
  const edit = fc.tuple(offset, offset, fc.string({ unit: fc.constantFrom('x', '\n', '\r\n') }), fc.nat(4));
  fc.assert(
    fc.property(edit, ([a, b, inserted, line]) => {
      const [from, to, at] = [Math.min(a, b), Math.max(a, b), text.indexOf(LINES[line])];
      fc.pre(to <= at || from > at + LINES[line].length);
      const document = TextDocument.create('', '', 1, text);
      const change = { range: { start: document.positionAt(from), end: document.positionAt(to) }, text: inserted };
      const edited = text.slice(0, from) + inserted + text.slice(to);
      expect(edited.split('\n')[followLine(line, [change])!]).toContain(LINES[line]);
    }),
  );
});

it('keeps a line that is edited within, and loses one that is replaced', () => {
  expect(followLine(2, [{ range: range(2, 1, 2, 2), text: 'x' }])).toBe(2);
  expect(followLine(2, [{ range: range(2, 0, 3, 0), text: '' }])).toBeUndefined();
  expect(followLine(2, [{ range: range(0, 0, 4, 4), text }])).toBeUndefined();
  expect(followLine(2, [{ range: range(0, 0, 2, 3), text: 'other' }])).toBeUndefined();
});
