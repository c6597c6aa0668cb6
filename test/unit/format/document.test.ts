import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { RteDocument } from '../../../server/src/format/document';
import { messyText } from './arbitraries';

const stateOf = (document: RteDocument) => ({
  blocks: document.blocks,
  firstLines: document.blocks.map((_, index) => document.firstLineOf(index)),
  settings: document.settings,
  ids: ['a', 'b', 'c', 'd'].map((id) => document.countOfId(id)),
});

test('after any edits, a document equals one read afresh', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(30), fc.oneof(fc.constantFrom('', ' ', '\n', '\r', 'T: x\n', '#'), messyText));
  fc.assert(
    fc.property(messyText, fc.array(edit, { maxLength: 6 }), (start, edits) => {
      const document = new RteDocument(start);
      for (const [at, length, text] of edits) {
        const oracle = TextDocument.create('', 'rte', 1, document.text);
        const from = at % (document.text.length + 1);
        const range = { start: oracle.positionAt(from), end: oracle.positionAt(from + length) };
        document.update({ range, text });
        const expected = TextDocument.applyEdits(oracle, [{ range, newText: text }]);
        expect(stateOf(document)).toEqual(stateOf(new RteDocument(expected)));
      }
    }),
    { numRuns: 1000 },
  );
});

test('an edit replaces only the block that it touches', () => {
  const document = new RteDocument('T: a\nH: b\n\n'.repeat(5));
  const before = document.blocks;
  const at = { line: 7, character: 4 };
  const change = document.update({ range: { start: at, end: at }, text: '\nentails: no' });
  expect(change).toMatchObject({ index: 3, removed: [before[3]], added: [{ text: 'T: a\nH: b\nentails: no\n\n' }] });
  expect(document.blocks.map((block, i) => block === before[i])).toEqual([true, true, true, false, true, true]);
  expect(document.indexAt(10)).toBe(4);
});
