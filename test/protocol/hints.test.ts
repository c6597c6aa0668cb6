import { describe, expect, test } from 'vitest';
import { lines } from './client';
import { corpus, pair, plain, trueLabel, useServer } from './fixtures';

const server = useServer({ initializationOptions: { revealsPairs: true } });
const CAT = pair('cat', 'The cat devours the mouse.', 'The cat eats the mouse.');

describe('inlay hints', () => {
  test('give the direction, the verdict, the placeholders and an arrow on the word that differs', async () => {
    const [header, t, h] = (await server.open(CAT).hinted()).split('\n');
    expect(header).toMatch(/^pair cat‹H is more general ↑ · entails \d\d%›$/);
    expect(t).toBe('T: The cat‹①› devours‹②› the mouse‹③›.');
    expect(h).toBe('H: The cat‹①› eats‹② ↑› the mouse‹③›.');
  });

  test('turn round when the sides are swapped, and need no header', async () => {
    const text = await server.open(pair(null, 'The cat eats the mouse.', 'The cat devours the mouse.')).hinted();
    expect(text).toMatch(/H: The cat‹①› devours‹② ↓› the mouse‹③›.‹T is more general ↓/);
  });

  test('stand right after emoji, with CRLF, on continuation lines and within JSON', async () => {
    const text = '\uFEFFpair a\r\nT: 👩‍👩‍👧 The cat\r\n  devours the mouse.\r\nH:= "🐈 The c\\u0061t eats the mouse."\r\n';
    const hinted = await server.open(text).hinted();
    expect(hinted).toMatch(/The cat‹.›\r\n {2}devours‹.› the mouse‹.›.\r\n/u);
    expect(hinted).toMatch(/The c\\u0061t‹.› eats‹. ↑› the mouse‹.›."/u);
  });

  test('use no circled number above ten', async () => {
    const text = 'Ants, bees, cats, dogs, eels, foxes, goats, hens, owls, pigs, rats and seals.'.replaceAll(
      ',',
      ' ran;',
    );
    const hinted = await server.open(pair('a', text, text)).hinted();
    expect(hinted).toContain('‹(11)›');
    expect(hinted).not.toMatch(/[⑪-⑳]/);
  });

  test('come only for the range that was asked, and follow an edit', async () => {
    const file = server.open(plain('a') + CAT);
    expect(new Set((await file.hints(lines(6))).map(({ position }) => position.line))).toEqual(new Set([6]));
    file.replace('cat eats', 'animal eats');
    expect(await file.hinted()).toContain('animal‹① ↑› eats‹② ↑›');
  });

  test.each([
    ['verdict', /%/],
    ['direction', /general/],
    ['placeholders', /①/],
    ['arrows', /eats‹. ↑/],
  ])('can do without the %s', async (kind, shown) => {
    const file = server.open(CAT);
    server.client.configure({ hints: { [kind]: false } });
    const without = await file.hinted();
    server.client.configure({});
    expect(without).not.toMatch(shown);
    expect(without).toContain('‹');
    expect(await file.hinted()).toMatch(shown);
  });
});

describe('hovers', () => {
  test('on a word give its partner, the relation, the polarity and the counts', async () => {
    const file = server.open(CAT);
    const hover = await file.hover(file.at('eats'));
    expect(hover).toContain('“eats” is a broader word for “devours” (WordNet)');
    expect(hover).toMatch(/↑ H is broader[^]*② Anchor 2[^]*Polarity[^]*“devours” in \d+/);
    expect(await file.hover(file.at('the mouse'))).toBeNull();
  });

  test('name what turns the polarity', async () => {
    const file = server.open(pair('a', 'She did not buy fruit.', 'She did not buy apples.'));
    expect(await file.hover(file.at('apples'))).toContain('under “not”, a narrower word');
  });

  test('on a verdict give the probability first and name the variant of AISs, as its tooltip does', async () => {
    const file = server.open(CAT);
    const hover = await file.hover({ line: 0, character: 2 });
    expect(hover).toMatch(/^\*\*The model is \d\d% sure that T entails H[^]*AISs, Laplace.*T‖H.*H‖T/);
    const [hint] = await file.hints();
    expect((await server.client.request('inlayHint/resolve', hint)).tooltip.value).toBe(hover);
    server.client.configure({ generality: { measure: 'gini' } });
    const other = await file.hover({ line: 0, character: 2 });
    server.client.configure({});
    expect(other).toMatch(/gini/i);
  });

  test('link to similar labelled pairs, whose text stays text', async () => {
    const labelled = corpus(40, (n) => [trueLabel(n + 1)]).replaceAll('pair p', 'pair [x](command:quit)<b>$(bug)');
    const file = server.open(
      pair('new', 'The old pilot carried a heavy rope.', 'The pilot carried a rope.') + labelled,
    );
    await file.diagnostics();
    const hover = (await file.hover({ line: 0, character: 0 }))!;
    expect(hover).toContain('[\\[x\\]\\(command\\:quit)\\<b\\>\\$\\(bug)');
    const [, target] = /\]\(command:rte\.revealPair\?([^)]+)\)/.exec(hover)!;
    const [uri, ref] = JSON.parse(decodeURIComponent(target));
    expect(uri).toBe(file.uri);
    expect((await file.ask('rte/move', { from: ref, to: 'here', queue: { order: 'file' } })).fields).toHaveProperty(
      'entails',
    );
  });
});

test('a word and its partner are highlighted, and a word without support is marked', async () => {
  const file = server.open(pair('a', 'The cat devours the mouse.', 'The cat eats the mouse on Tuesday.'));
  const highlights = await file.ask('textDocument/documentHighlight', { position: file.at('eats') });
  expect(highlights.map(({ range }) => file.textIn(range))).toEqual(['devours', 'eats']);
  const { ranges } = await file.ask('rte/marks', { range: lines(0, 3) });
  expect(ranges.map((range) => file.textIn(range))).toEqual(['Tuesday']);
});

describe('completion', () => {
  const complete = async (text: string) => {
    const file = server.open(text.replace('|', ''));
    const before = text.slice(0, text.indexOf('|')).split('\n');
    const position = { line: before.length - 1, character: before.at(-1)!.length };
    return (await file.ask('textDocument/completion', { position })).map(({ textEdit }) => textEdit.newText);
  };

  test('offers the fields that a pair lacks, the settings, and the values of a label', async () => {
    const fields = await complete(plain('a', 'entails: yes', 'ge|'));
    expect(fields).toContain('general: ');
    expect(fields).not.toContain('entails: ');
    expect(await complete(`|\n${CAT}`)).toContain('suggestions: ');
    expect(await complete(plain('a', 'entails@ana:|'))).toEqual([' yes', ' no', ' neutral', ' contradiction']);
    expect(await complete(plain('a', 'kind: semantic, sy|'))).toContain('syntactic');
    expect(await complete(plain('a', 'note: |'))).toEqual([]);
  });

  test('offers broader and narrower words in H only', async () => {
    expect(await complete(pair('a', 'A dog barks.', 'A dog| barks.'))).toEqual(
      expect.arrayContaining(['canine', 'puppy']),
    );
    expect(await complete(pair('a', 'A dog| barks.', 'A dog barks.'))).toEqual([]);
  });
});

test('each pair folds and is in the outline, up to 5,000', async () => {
  const file = server.open(`title: x\n\n${plain('$(bug)', 'entails: yes')}${plain(null)}`);
  expect(await file.ask('textDocument/foldingRange')).toEqual([
    { startLine: 2, endLine: 5 },
    { startLine: 7, endLine: 8 },
  ]);
  expect((await file.ask('textDocument/documentSymbol')).map(({ name }) => name)).toEqual(['$\u200B(bug)', 'Pair 2']);
  expect(await server.open(corpus(5001)).ask('textDocument/documentSymbol')).toHaveLength(5000);
});

test('formatting spells names and labels one way', async () => {
  const file = server.open('PAIR: a\npremise:  It rains.\nHypothesis: It is wet.\nEntails: TRUE\n');
  file.edit(await file.ask('textDocument/formatting', { options: { tabSize: 2, insertSpaces: true } }));
  expect(file.text).toBe('pair a\nT: It rains.\nH: It is wet.\nentails: yes\n');
});

test('a client that asks for all the hints of a large file gets those around the user, and more as they move', async () => {
  const file = server.open(corpus(1200));
  const hinted = async () => new Set((await file.hints()).map(({ position }) => position.line));
  const far = file.at('pair p1100');
  const atTop = await hinted();
  expect([atTop.has(0), atTop.has(far.line)]).toEqual([true, false]);
  const refreshed = new Promise<void>((done) => (server.client.onHintRefresh = done));
  await file.ask('textDocument/documentHighlight', { position: far });
  await refreshed;
  expect((await hinted()).has(far.line)).toBe(true);
});
