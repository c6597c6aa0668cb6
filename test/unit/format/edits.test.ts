import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RteDocument } from '../../../server/src/format/document';
import { setFields, swapSides } from '../../../server/src/format/edits';
import { formatDocument } from '../../../server/src/format/formatter';
import { isLabelName, readLabel } from '../../../server/src/format/labels';
import { anyText, applyEdits, meaning, messyText } from './arbitraries';

function edited(text: string, index: number, edit) {
  const document = new RteDocument(text);
  return applyEdits(text, document.placeEdits(index, edit(document.blocks[index], document.eol)));
}
const setting = (changes) => (block, eol) => setFields(block, changes, eol);
const formatted = (text: string) => applyEdits(text, formatDocument(new RteDocument(text)));

test.each([
  ['T: a\r\nH: b', { entails: 'no', general: 'H' }, 'T: a\r\nH: b\r\nentails: no\r\ngeneral: H'],
  ['T: a\nH: b\n\n# next\npair 2', { entails: 'no' }, 'T: a\nH: b\nentails: no\n\n# next\npair 2'],
  ['pair 1\n  Entails: y\n  T: a', { entails: 'no', note: 'x\ny' }, 'pair 1\n  Entails: no\n  T: a\n  note: x\n    y'],
  ['T: a\nnote: x\n  y\nH: b\nskip: yes', { note: null, skip: null }, 'T: a\nH: b'],
  ['T: a\nentails: no\nH: b\nentails: yes\n', { entails: 'yes' }, 'T: a\nentails: yes\nH: b\n'],
  ['T: a\n"kind": x\n', { kind: 'semantic' }, 'T: a\n"kind": x\nkind: semantic\n'],
  ['T: a\n>>>>>>> theirs\n', { entails: 'no' }, 'T: a\n>>>>>>> theirs\nentails: no\n'],
  ['T: a\npar 2\nT: b', { entails: 'no' }, 'T: a\nentails: no\npar 2\nT: b'],
])('%j with %j', (text, changes, expected) => {
  expect(edited(text, 1, setting(changes))).toBe(expected);
});

test('a first setting goes above the first pair', () => {
  expect(edited('T: a\n', 0, setting({ task: 'general' }))).toBe('task: general\n\nT: a\n');
});

test('setting fields changes those fields and nothing else in the file', () => {
  const changes = fc.dictionary(fc.constantFrom('entails', 'general', 'note', 'entails@ana'), fc.option(anyText));
  fc.assert(
    fc.property(messyText, fc.nat(), changes, (body, pick, changes) => {
      const text = `${body}\npair z`;
      const before = meaning(text);
      const target = pick % before.pairs.length;
      // Below a line that is no field, only the next block knows how deep a new field would have to stand.
      const [block, next] = new RteDocument(text).blocks.slice(target + 1);
      fc.pre(!next?.text.startsWith(' ') || (block.fields.length > 0 && block.badLines.length === 0));
      const after = meaning(edited(text, target + 1, setting(changes)));
      const isChanged = ({ name, quoted }) => !quoted && Object.hasOwn(changes, name);
      const values = after.pairs[target].fields.filter(isChanged).map(({ name, value }) => [name, value]);
      expect(values.sort()).toEqual(
        Object.entries(changes)
          .filter(([, value]) => value !== null)
          .sort(),
      );
      for (const { pairs } of [before, after]) pairs[target].fields = pairs[target].fields.filter((f) => !isChanged(f));
      expect(after).toEqual(before);
    }),
    { numRuns: 1000 },
  );
});

test('swapping mirrors general and clears entails, votes and confirmations included', () => {
  const text = 'T: a\nH: b\nT-tree: (X a)\nentails: yes\nfirst-entails@bo: no\ngeneral: H\ngeneral@bo: t\n';
  expect(edited(`${text}confirmed: entails=yes general=H\n`, 1, swapSides)).toBe(
    'T: b\nH: a\ngeneral: T\ngeneral@bo: H\nconfirmed: general=T\nH-tree: (X a)\n',
  );
});

test('formatting tidies, and gives ids that depend only on the text', () => {
  expect(formatted('PAIR: 1\n  Text :a  \n      b\n  h:c\n  Entails@Bo: Y\n\n\n\n# two\npair 2\nT: a\npair 3\n')).toBe(
    'pair 1\nT: a\n  b\nH: c\nentails@bo: yes\n\n# two\npair 2\nT: a\n\npair 3\n',
  );
  const [first, twin] = meaning(formatted('T: a\nH: b\nT: a\nH: b\n')).pairs;
  expect(twin.id).toBe(`${first.id}-2`);
  expect(meaning(formatted('T: x\nH: y\nT: a\nH: b\n')).pairs[1].id).toBe(first.id);
});

test('formatting keeps the meaning, and is done after one pass', () => {
  const canonical = ({ name, value, quoted }) => [name, quoted, (isLabelName(name) && readLabel(name, value)) || value];
  const contents = (text) =>
    [meaning(text).settings, ...meaning(text).pairs.map((p) => p.fields)].map((f) => f.map(canonical));
  fc.assert(
    fc.property(messyText, (text) => {
      const once = formatted(text);
      expect(contents(once)).toEqual(contents(text));
      expect(formatted(once)).toBe(once);
    }),
    { numRuns: 1000 },
  );
});
