import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeEnglish, encodeEnglish, parseEnglish } from '../../../server/src/language/english/parse';
import { TAGS } from '../../../server/src/language/english/tagger';
import {
  ACTION_COUNT,
  advance,
  FINISH,
  isAllowed,
  State,
  treesOf,
} from '../../../server/src/language/english/transitions';
import { Weights } from '../../../server/src/language/english/weights';
import { formatTree, parseTree, preterminals } from '../../../server/src/language/tree';
import { scoreParser, scoreTrees } from '../../../server/training/parser/evaluate';
import { oracleActions } from '../../../server/training/parser/oracle';
import { readTrees, wordsOf } from '../../../server/training/parser/treebank';
import { rte } from '../../cli';
import { dataPath, hasData } from '../../data';
import { english, modelBytes, parse } from './english';

describe('the shipped parser', () => {
  it.each([
    ['dogs bark', '(S (NP (NNS dogs)) (VP (VBP bark)))'],
    ['The fox devours a hen', '(S (NP (DT The) (NN fox)) (VP (VBZ devours) (NP (DT a) (NN hen))))'],
    ['a boy is peeling a pear', '(S (NP (DT a) (NN boy)) (VP (VBZ is) (VP (VBG peeling) (NP (DT a) (NN pear)))))'],
    ['It rained. We left.', '(S (NP (PRP It)) (VP (VBD rained)) (. .)) (S (NP (PRP We)) (VP (VBD left)) (. .))'],
  ])('parses %s', (text, tree) => {
    expect(formatTree(parse(text).tree)).toBe(`(ROOT ${tree})`);
  });

  it.each([
    ["The geese haven't found bigger boxes", 'the goose have not find big box'],
    ["She's hoping that he won't be hopping", 'she be hope that he will not be hop'],
    ['Two species studied constructors', 'two species study constructor'],
  ])('gives the lemmas of %s', (text, lemmas) => {
    expect(
      parse(text)
        .tokens.map(({ lemma }) => lemma)
        .join(' '),
    ).toBe(lemmas);
  });

  it('gives auxiliaries no word class', () => {
    const verbs = parse('She has not said that he has a car').tokens.filter(({ wordClass }) => wordClass === 'verb');
    expect(verbs.map(({ start }) => start)).toEqual([12, 25]);
  });

  it('gives no tree for no words', () => {
    expect(parse(' \u200b')).toMatchObject({ tokens: [], tree: null });
  });

  const expectWholeTree = ({ tree, tokens }) =>
    expect(wordsOf(parseTree(formatTree(tree)))).toEqual(tokens.map(({ word }) => word));

  it.each(['word ', 'said that ', '(', '😀', 'x'])(
    'gives a tree within the depth limit for "%s" many times',
    (unit) => {
      expectWholeTree(parse(unit.repeat(unit.length > 2 ? 1500 : 500)));
    },
  );

  it('gives a tree for any text', () => {
    fc.assert(fc.property(fc.string({ unit: 'grapheme' }), (text) => void expectWholeTree(parse(`${text} a`))));
  });

  it('refuses a file that is cut short, and still ends on senseless weights', () => {
    expect(() => decodeEnglish(modelBytes.subarray(0, 1000))).toThrow('damaged');
    const slots = english.parser.slots.map((value, i) => (i % 2 === 0 ? value : ~value));
    const senseless = encodeEnglish({ ...english, parser: new Weights(slots, Int16Array.of(-1), 1e-9) });
    expectWholeTree(parseEnglish(decodeEnglish(senseless), 'dogs bark at night'));
  });

  it.skipIf(!hasData)('reaches F1 84 and tags 94.5% on the development trees', () => {
    const { f1, tags } = scoreParser(english, readTrees(dataPath(), 'gold-dev'));
    expect(f1).toBeGreaterThan(84);
    expect(tags).toBeGreaterThan(94.5);
  });
});

describe('transitions', () => {
  it('never lead to a dead end, and the oracle rebuilds the tree that they made', () => {
    const allActions = [...Array(ACTION_COUNT).keys()];
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9 }), fc.infiniteStream(fc.nat()), (length, choices) => {
        const words = Array.from({ length }, (_, i) => `w${i}`);
        const tags = words.map((_, i) => ({ tag: i % TAGS.length, runnerUp: -1, lead: -1 }));
        let state = new State();
        while (state.action !== FINISH) {
          const allowed = allActions.filter((action) => isAllowed(state, action, tags));
          const choice = choices.next().value;
          state = advance(state, allowed[choice % 3 === 0 ? 0 : choice % allowed.length], 0, tags);
        }
        const trees = treesOf(state, words);
        const rebuilt = oracleActions({ label: 'ROOT', children: trees }, tags).reduce((last, action) => {
          expect(isAllowed(last, action, tags)).toBe(true);
          return advance(last, action, 0, tags);
        }, new State());
        expect(preterminals(trees[0])).toHaveLength(length);
        expect(treesOf(rebuilt, words)).toEqual(trees);
      }),
    );
  });
});

it('scores as evalb does: without the root and punctuation, and with PRT as ADVP', () => {
  const gold = parseTree('(ROOT (S (NP (PRP we)) (VP (VBD gave) (PRT (RP up)) (NP (NN hope))) (. .)))');
  const guess = parseTree('(ROOT (S (NP (PRP we)) (VP (VBD gave) (ADVP (RB up)) (NN hope) (. .))))');
  expect(scoreTrees([gold], [guess])).toEqual({ f1: (200 * 4) / 9, tags: 80 });
});

describe('rte parse', () => {
  const tree = '(ROOT (S (NP (NNS dogs)) (VP (VBP bark))))';

  it.each(['utf8', 'utf16le'])('answers each line of %s, empty ones too', (encoding) => {
    const input = Buffer.from('\ufeffdogs bark\r\n\r\n  \r\ndogs bark', encoding);
    expect(rte(['parse'], { input })).toMatchObject({ status: 0, stdout: `${tree}\n\n\n${tree}\n` });
  });

  it('keeps the given tokens', () => {
    const { stdout } = rte(['parse', '--tokenized'], { input: "`` well-known men don't ( ever ) go . Yes\n" });
    expect(wordsOf(parseTree(stdout)).join(' ')).toBe("`` well-known men don't -LRB- ever -RRB- go . Yes");
  });
});
