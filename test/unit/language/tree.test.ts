import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunksOf } from '../../../server/src/language/chunks';
import { governors, structureOf } from '../../../server/src/language/constituents';
import { withGivenTree } from '../../../server/src/language/given-tree';
import { formatTree, MAX_TREE_DEPTH, parseTree, preterminals } from '../../../server/src/language/tree';
import { InputError } from '../../../server/src/support/errors';
import { english } from './english';

const nested = (depth) => '(A '.repeat(depth) + 'x' + ')'.repeat(depth);

describe('bracketed trees', () => {
  it('reads placeholders on labels, and never on words', () => {
    expect(parseTree('(NP#12 (# #1))')).toEqual({
      label: 'NP',
      placeholder: 12,
      children: [{ label: '#', word: '#1', children: [] }],
    });
  });

  it("takes Penn's outer bracket, and any spacing", () => {
    expect(formatTree(parseTree('( (S\r\n\t(NN rain)(VBD fell) ) )'))).toBe('(ROOT (S (NN rain) (VBD fell)))');
  });

  it.each([
    [' ', 'is empty'],
    ['rain', 'must start with "("'],
    ['(S (NN rain)', 'lacks 1 ")"'],
    ['(NN rain))', 'too many, at character 10'],
    ['(NN a) (NN b)', 'goes on after'],
    ['(NP the dog)', 'two words'],
    ['(NP the (NN dog))', 'a word and a subtree'],
    ['(NP (DT the) dog)', 'a word and a subtree'],
    ['(S (NP))', 'nothing in it'],
    ['(S ((NN a)))', 'without a label'],
    [nested(MAX_TREE_DEPTH + 1), `limit of ${MAX_TREE_DEPTH}`],
  ])('names the fault in case %#', (text, cause) => {
    expect(() => parseTree(text)).toThrow(cause);
  });

  it('reads what it writes, and refuses the rest with an InputError', () => {
    const pieces = fc.array(fc.constantFrom('(S ', '(NP#1 ', '(NN é)', '(NN é)', ')', ')', 'x'), { maxLength: 8 });
    fc.assert(
      fc.property(pieces, (parts) => {
        let tree;
        try {
          tree = parseTree(parts.join(''));
        } catch (error) {
          return error instanceof InputError;
        }
        expect(parseTree(formatTree(tree))).toEqual(tree);
      }),
      { numRuns: 1000 },
    );
    expect(structureOf(parseTree(nested(MAX_TREE_DEPTH))).all).toHaveLength(MAX_TREE_DEPTH);
  });
});

describe('structure', () => {
  const tree = parseTree(`(ROOT (S (NP (NP (NNP Ann) (POS 's)) (ADJP (RB very) (JJ old)) (NN dog))
    (VP (VBZ has) (RB not) (VP (VBN slept) (PP (IN in) (NP (NNS baskets) (CC or) (NNS beds))) (ADVP (RB lately))))))`);
  const words = preterminals(tree).map(({ word }) => word);
  const structure = structureOf(tree);

  it('makes content words the governors', () => {
    expect(
      governors(structure)
        .map((head, i) => `${words[i]}<${words[head] ?? ''}`)
        .join(' '),
    ).toBe(
      "Ann<dog 's<Ann very<old old<dog dog<slept has<slept not<slept slept< in<beds baskets<beds or<beds beds<slept lately<slept",
    );
  });

  it('finds chunks and their heads', () => {
    expect(
      chunksOf(structure).map(({ kind, from, to, head }) => [kind, words.slice(from, to).join(' '), words[head]]),
    ).toEqual([
      ['noun', "Ann 's", 'Ann'],
      ['noun', 'very old dog', 'dog'],
      ['verb', 'has not slept', 'slept'],
      ['noun', 'baskets', 'baskets'],
      ['noun', 'beds', 'beds'],
      ['adverb', 'lately', 'lately'],
    ]);
  });
});

describe("the user's own tree", () => {
  const typed = ({ text, tokens }) => tokens.map(({ start, end }) => text.slice(start, end));

  it.each([
    ['😀 Über Nacht schneit es.', '(S (X über) (X Nacht) (X schneit) (X es))', ['Über', 'Nacht', 'schneit', 'es']],
    ['下雨了', '(IP (VV 下雨) (AS 了))', ['下雨', '了']],
    [
      '“Don’t” [ok]',
      "(S (`` ``) (VB Do) (RB n't) ('' '') (X -LRB-) (UH ok) (X -RRB-))",
      [...'“', 'Do', 'n’t', ...'”[', 'ok', ']'],
    ],
    ['cafe\u0301 noir', '(NP (N café) (A noir))', ['cafe\u0301', 'noir']],
  ])('is placed in %s', (text, tree, words) => {
    expect(typed(withGivenTree(text, tree))).toEqual(words);
  });

  it('loses traces and function tags, and gets English lemmas', () => {
    const parsed = withGivenTree('Mice ran', '( (S (NP-SBJ-1 (NNS Mice)) (VP (VBD ran) (NP (-NONE- *-1)))))', english);
    expect(formatTree(parsed.tree)).toBe('(ROOT (S (NP (NNS Mice)) (VP (VBD ran))))');
    expect(parsed.tokens.map(({ lemma }) => lemma)).toEqual(['mouse', 'run']);
  });

  it.each([
    ['cats sleep', 'has "dogs" where the text has "cats"'],
    ['dogs', 'has "sleep" where the text has no more words'],
    ['dogs sleep well', 'ends before the text\'s word "well"'],
  ])('is refused for "%s"', (text, message) => {
    expect(() => withGivenTree(text, '(S (N dogs) (V sleep))')).toThrow(message);
  });
});
