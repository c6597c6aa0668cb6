import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analysePair } from '../../../server/src/alignment/analyse';
import { relatedWords } from '../../../server/src/alignment/related-words';
import { describeAnchor, describeDifference } from '../../../server/src/alignment/wording';
import { formatTree } from '../../../server/src/language/tree';
import { InputError } from '../../../server/src/support/errors';
import { countsOf } from '../../counts';
import { analyse, english, listed } from './english';

describe('anchors', () => {
  test('carry the arrow and one placeholder a chunk', () => {
    const analysis = analyse('The black cat devours the mouse.', 'The black cat eats the mouse.');
    expect(listed(analysis, analysis.anchors)).toEqual([
      'black > black: identical',
      'cat > cat: identical',
      'devours > eats: hypernym up',
      'mouse > mouse: identical',
    ]);
    expect(analysis.anchors.map(({ placeholder }) => placeholder)).toEqual([1, 1, 2, 3]);
    expect(analysis.unsupported).toEqual([]);
  });

  test('do not join short or known words, or numbers, that are one letter apart', () => {
    const analysis = analyse('The cat was sold in 1998.', 'The car was sold in 1999.');
    expect(listed(analysis, analysis.anchors)).toEqual(['sold > sold: identical']);
    expect(analysis.unsupported.map((i) => analysis.h.tokens[i].word)).toEqual(['car', '1999']);
  });

  test('take the occurrence of a repeated word that has the same neighbours', () => {
    const { anchors } = analyse('A brown dog chased a white dog.', 'A white dog ran.');
    expect(anchors.slice(0, 2).map(({ t, placeholder }) => [t.from, placeholder])).toEqual([
      [5, 1],
      [6, 1],
    ]);
  });
});

describe('differences', () => {
  test.each([
    ['The cat eats the mouse in the garden.', 'The cat eats the mouse.', 'in the garden > : modifier up'],
    ['She sells tea.', 'She sells tea or coffee.', '> or coffee: disjunct up'],
    ['She sells tea.', 'She sells tea and coffee.', '> and coffee: conjunct down'],
    ['The soup is hot.', 'The soup is cold.', 'hot > cold: antonym'],
    ['They do not eat meat.', 'They eat meat.', 'not > : negation'],
    ['He plays the guitar.', 'He plays a musical instrument.', 'guitar > musical instrument: hypernym up'],
    ['He has twenty-five sheep.', 'He has at least 20 sheep.', 'twenty-five > at least 20: number up'],
    ['It opened on 1999-03-03.', 'It opened in March 1999.', '1999-03-03 > March 1999: date up'],
  ])('%s / %s', (t, h, expected) => {
    const analysis = analyse(t, h);
    expect(listed(analysis, analysis.differences)).toContain(expected);
  });

  test('have the polarity of their place', () => {
    const polarityUnder = (quantifier) =>
      analyse(`${quantifier} companies pay.`, `${quantifier} insurance companies pay.`).differences[0].polarity
        .monotonicity;
    expect(['All', 'Some'].map(polarityUnder)).toEqual(['down', 'up']);
  });

  test('are worded with their source', () => {
    const analysis = analyse('The cat devours the mouse at night.', 'The cat eats the mouse.');
    expect(describeAnchor(analysis, analysis.anchors[1])).toBe('“eats” is a broader word for “devours” (WordNet)');
    expect(describeDifference(analysis, analysis.differences[1])).toBe(
      'H drops the detail “at night”, which makes it broader',
    );
  });
});

describe('another language', () => {
  const documents = [...Array(3).fill('Eiche Baum'), ...Array(9).fill('Baum Wald'), ...Array(80).fill('Stadt')];
  const german = { language: 'de', counts: countsOf(documents, 'de') };

  test("gets arrows from the user's counts", () => {
    const analysis = analysePair({ t: 'Dort wächst eine Eiche.', h: 'Dort wächst ein Baum.' }, german);
    expect(analysis).toMatchObject({ general: 'H', trees: null });
    expect(describeDifference(analysis, analysis.differences[0])).toContain(
      '“Baum” is in 12 documents, “Eiche” in 3, both in 3',
    );
  });

  test.each([
    ['Der alte Hund schläft im Garten.', 'Der Hund schläft.', 'H'],
    ['Die Versicherungsfirma zahlt.', 'Die Firma zahlt.', 'H'],
    ['Sie trinkt Tee oder Kaffee.', 'Sie trinkt Tee.', 'T'],
    ['Der Hund schläft nicht.', 'Der Hund schläft.', 'neither'],
    ['Hunde jagen Katzen.', 'Katzen jagen Hunde.', null],
  ])('%s / %s is %s without any resource', (t, h, general) => {
    expect(analysePair({ t, h }, { language: 'de' }).general).toBe(general);
  });

  test('gets a probable direction from AISs for one swapped word, and none for two', () => {
    const callOn = (t, h) => analysePair({ t, h }, german);
    expect(callOn('Dort liegt ein Baum.', 'Dort liegt eine Stadt.')).toMatchObject({ general: 'H', basis: 'aiss' });
    expect(callOn('Dort liegt eine Stadt.', 'Dort liegt ein Baum.')).toMatchObject({ general: 'T', basis: 'aiss' });
    expect(callOn('Dort liegt ein Baum.', 'Dort brennt eine Stadt.').general).toBe(null);
  });

  test.each([
    ['da', 'Hunden sover ikke i haven.', 'Hunden sover i haven.'],
    ['nb', 'Hunden sover ikke i hagen.', 'Hunden sover i hagen.'],
    ['no', 'Hunden sover aldri i hagen.', 'Hunden sover i hagen.'],
    ['cs', 'Pes není na zahradě.', 'Pes je na zahradě.'],
    ['uk', 'Собака не спить у саду.', 'Собака спить у саду.'],
    ['ja', '犬は庭で肉を食べない。', '犬は庭で肉を食べる。'],
    ['ja', '犬は庭で肉を食べません。', '犬は庭で肉を食べます。'],
  ])('in %s, a dropped negation is another fact: %s', (language, t, h) => {
    expect(analysePair({ t, h }, { language }).general).toBe('neither');
  });

  test("gets placeholders on the user's trees, which climb by heads", () => {
    const { trees } = analysePair(
      {
        t: 'Alte Hunde bellen',
        h: 'Hunde bellen',
        tTree: '(S (NP (ADJA Alte) (NN Hunde)) (VP (VVFIN bellen)))',
        hTree: '(S (NP (NN Hunde)) (VP (VVFIN bellen)))',
      },
      german,
    );
    expect(formatTree(trees.t)).toBe('(ROOT (S#2 (NP#1 (ADJA Alte) (NN#1 Hunde)) (VP#2 (VVFIN#2 bellen))))');
  });
});

describe('input', () => {
  test.each([
    [{ t: ' \u200b', h: 'It rains.' }, 'T is empty'],
    [{ t: 'It rains.', h: 'a'.repeat(20_001) }, 'H has 20,001 characters, and the limit for analysis is 20,000'],
    [{ t: 'It rains.', h: 'It rains.', hTree: '(S (PRP It)' }, 'H-tree: '],
  ])('is refused with its cause', (pair, message) => {
    expect(() => analysePair(pair, english)).toThrow(InputError);
    expect(() => analysePair(pair, english)).toThrow(message);
  });

  test('may be one word 4,000 times', () => {
    const { anchors, general } = analysePair({ t: 'Hund '.repeat(4000), h: 'Hund '.repeat(3000) }, { language: 'de' });
    expect([anchors.length, general]).toEqual([3000, 'H']);
  });

  test('of any kind gives plain data whose ranges lie in the text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('constructor', '__proto__', 'not', 'or', 'May 3', '12', 'dog', '-', 'U.S.'),
    );
    const text = fc.array(piece, { maxLength: 8 }).map((pieces) => `${pieces.join(' ')}.`);
    fc.assert(
      fc.property(text, text, fc.constantFrom(english, { language: 'th' }), (t, h, resources) => {
        const analysis = analysePair({ t, h }, resources);
        expect(structuredClone(analysis)).toEqual(analysis);
        expect(analysis.s1).toBeLessThanOrEqual(1);
        for (const difference of analysis.differences)
          expect(describeDifference(analysis, difference)).not.toContain('undefined');
        for (const anchor of analysis.anchors) expect(describeAnchor(analysis, anchor)).not.toContain('undefined');
      }),
    );
  });
});

test('a word is offered its broader and narrower words, and a function word none', () => {
  const [the, dog] = analyse('The dog barks.', 'The dog barks.').h.tokens;
  const { broader, narrower } = relatedWords(dog, english);
  expect(broader).toContain('animal');
  expect(narrower).toContain('poodle');
  expect(relatedWords(the, english)).toEqual({ broader: [], narrower: [] });
});
