import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { coalesced } from '../../../client/src/views/coalesced';
import { guidelinesHtml } from '../../../client/src/webviews/pair/guidelines';
import { plainKey } from '../../../client/src/webviews/pair/keys';
import { segmentsOf } from '../../../client/src/webviews/pair/segments';
import { layOut } from '../../../client/src/webviews/pair/tree-layout';
import { percent } from '../../../client/src/webviews/shared/percent';

const link = (start, end, placeholder?) => ({
  type: 'same' as const,
  t: { start, end },
  h: null,
  arrow: null,
  explanation: '',
  placeholder,
});

describe('segments', () => {
  it('spell the text, and each link its own words, however the marks overlap', () => {
    const marked = fc.string({ minLength: 1 }).chain((text) => {
      const stretch = fc
        .array(fc.nat(text.length), { minLength: 2, maxLength: 2 })
        .map((ends) => ends.sort((a, b) => a - b));
      return fc.tuple(fc.constant(text), fc.array(stretch));
    });
    fc.assert(
      fc.property(marked, ([text, stretches]) => {
        const segments = segmentsOf(
          text,
          't',
          stretches.map(([start, end]) => link(start, end)),
          [],
        );
        const spelt = (pieces) => pieces.map((piece) => piece.text).join('');
        expect(spelt(segments)).toBe(text);
        stretches.forEach(([start, end], i) => {
          expect(spelt(segments.filter(({ links }) => links.includes(i)))).toBe(text.slice(start, end));
        });
      }),
      { seed: 1 },
    );
  });

  it('number a run of anchors once, at its end', () => {
    const segments = segmentsOf('old cat and dog', 't', [link(0, 3, 1), link(4, 7, 1), link(12, 15, 2)], []);
    const numbered = segments.map(({ text, placeholder }) => text + (placeholder ?? '')).join('');
    expect(numbered).toBe('old cat1 and dog2');
  });
});

describe('tree layout', () => {
  const leaf = (word, pruned = false) => ({ label: 'NN', word, pruned, children: [] });
  const aside = { label: 'PP', pruned: true, children: [leaf('with', true), leaf('determination', true)] };
  const tree = { label: 'S', children: [leaf('hippopotamuses'), leaf('swim'), aside] };
  const widthOf = ({ text }) => 7 * text.length;

  it('keeps the texts of a row apart and inside the frame', () => {
    const { nodes, left, width } = layOut(tree, false, widthOf);
    for (const depth of [1, 2, 3]) {
      const edges = nodes
        .filter((node) => node.depth === depth)
        .flatMap(({ x, data }) => [x - widthOf(data) / 2, x + widthOf(data) / 2]);
      const all = [left, ...edges, left + width];
      expect(all).toEqual(all.toSorted((a, b) => a - b));
    }
  });

  it('folds a pruned subtree into its words', () => {
    const ends = layOut(tree, true, widthOf).nodes.filter(({ children }) => !children);
    expect(ends.map(({ data }) => data.text)).toEqual(['hippopotamuses', 'swim', 'with determination']);
  });
});

it.each([
  ['a digit', { key: '1', code: 'Digit1' }, '1'],
  ['the number pad', { key: '2', code: 'Numpad2' }, '2'],
  ['the number pad as arrows', { key: 'ArrowDown', code: 'Numpad2' }, undefined],
  ['an AZERTY digit', { key: '&', code: 'Digit1' }, '1'],
  ['an AZERTY digit with a letter on it', { key: 'é', code: 'Digit2' }, '2'],
  ['a QWERTZ z', { key: 'z', code: 'KeyY' }, 'z'],
  ['a Dvorak semicolon', { key: ';', code: 'KeyZ' }, undefined],
  ['a Cyrillic letter', { key: 'г', code: 'KeyU' }, 'u'],
  ['Caps Lock', { key: 'U', code: 'KeyU' }, 'u'],
  ['a shifted digit', { key: '!', code: 'Digit1', shiftKey: true }, undefined],
  ['Ctrl+S', { key: 's', code: 'KeyS', ctrlKey: true }, undefined],
  ['a held key', { key: '1', code: 'Digit1', repeat: true }, undefined],
])('reads the key of %s', (_, press, key) => {
  expect(plainKey(press as KeyboardEvent)).toBe(key);
});

it('renders the structure of guidelines, and no HTML, link or image', () => {
  const html = guidelinesHtml(
    '# Rules\n\n- **Read** <b>T</b> [x](command:a) ![y](a.png) <https://example.org> [z]\n\n[z]: a',
  );
  expect([...new Set(html.match(/(?<=<)\w+/g))]).toEqual(['h2', 'ul', 'li', 'strong', 'p']);
  expect(html).toContain('&lt;b&gt;T&lt;/b&gt; [x](command:a)');
});

it('rounds no share to all or nothing', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

it('runs coalesced work once more for all the calls during a run, even after a failure', async () => {
  let runs = 0;
  const during: Promise<void>[] = [];
  const run = coalesced(async () => {
    if (++runs > 1) return;
    during.push(run(), run());
    throw new Error('first');
  });
  await expect(run()).rejects.toThrow('first');
  await Promise.all(during);
  expect(runs).toBe(2);
});
