import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compilePair } from '../../../server/src/entailment/kernel/compile';
import { isWellFormed, withoutOpenWords } from '../../../server/src/entailment/kernel/compiled-pair';
import { crossPairKernel } from '../../../server/src/entailment/kernel/cross-pair';
import { keptNodes, pruned } from '../../../server/src/entailment/prune';
import { formatTree, parseTree } from '../../../server/src/language/tree';
import { seededRandom } from '../../../server/src/support/random';
import { dataPath, hasData } from '../../data';
import { plainCrossPairKernel } from './plain-kernel';

const compiled = ({ t, h }, lambda = 0.4) => compilePair(parseTree(t), parseTree(h), lambda);

describe.skipIf(!hasData)("SVM-light-TK's values", () => {
  const rows = (name) => {
    const bytes = readFileSync(dataPath('oracles', name));
    const lines = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n');
    return lines.map((line) => JSON.parse(line));
  };

  test('the tree kernel', () => {
    // These rows compare placeholders as written, so they are made part of the labels.
    const alone = (tree, lambda) => compiled({ t: tree.replaceAll('#', '~'), h: '(X x)' }, lambda);
    for (const { a, b, lambda, raw, normalised } of rows('tree-kernel-values.jsonl')) {
      const [x, y] = [alone(a, lambda), alone(b, lambda)];
      const value = crossPairKernel(x, y) - 1;
      expect(value).toBeCloseTo(normalised, 10);
      expect(Math.abs(value / (x.scaleT * y.scaleT) - raw)).toBeLessThan(1e-9 * Math.max(1, raw));
    }
  });

  test('the cross-pair kernel, in both orders', () => {
    for (const { a, b, lambda, value } of rows('cross-pair-kernel-values.jsonl')) {
      expect(crossPairKernel(compiled(a, lambda), compiled(b, lambda))).toBeCloseTo(value, 10);
      expect(crossPairKernel(compiled(b, lambda), compiled(a, lambda))).toBeCloseTo(value, 10);
    }
  });

  test("the sum of the workload's Gram matrix", () => {
    const pairs = rows('kernel-workload.jsonl.gz').map((pair) => compiled(pair));
    expect(sum(pairs, (a) => sum(pairs, (b) => crossPairKernel(a, b)))).toBeCloseTo(45625.1224690976, 6);
  });
});

describe('the bounded search', () => {
  // Few labels and words, so that many productions match and compete for placeholders.
  const placeholder = fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined, freq: 4 });
  const leaf = fc.record({
    label: fc.constantFrom('DT', 'NN'),
    word: fc.constantFrom('a', 'b'),
    placeholder,
    children: fc.constant([]),
  });
  const tree = (depth) =>
    depth === 0
      ? leaf
      : fc.record({
          label: fc.constant('NP'),
          placeholder,
          children: fc.array(fc.oneof(leaf, tree(depth - 1)), { minLength: 1, maxLength: 3 }),
        });
  const pair = fc.record({ t: tree(3), h: tree(2) });
  const lambdas = fc.constantFrom(0.1, 0.4, 1);

  test('equals brute force on random trees', () => {
    fc.assert(
      fc.property(pair, pair, lambdas, (a, b, lambda) => {
        const [x, y] = [a, b].map(({ t, h }) => compilePair(t, h, lambda));
        const expected = plainCrossPairKernel(a, b, lambda);
        expect(crossPairKernel(x, y)).toBeCloseTo(expected, 10);
        expect(crossPairKernel(y, x)).toBeCloseTo(expected, 10);
        expect(crossPairKernel(x, x)).toBeCloseTo(2, 10);
        expect(isWellFormed(x) && isWellFormed(withoutOpenWords(x))).toBe(true);
      }),
      { numRuns: 300 },
    );
  });

  test('equals brute force where only the placeholders differ, so that deep fragments compete', () => {
    const marks = fc.infiniteStream(fc.integer({ min: 1, max: 4 }));
    fc.assert(
      fc.property(pair, marks, lambdas, (shape, stream, lambda) => {
        const mark = (node) => ({ ...node, placeholder: stream.next().value, children: node.children.map(mark) });
        const [a, b] = [0, 1].map(() => ({ t: mark(shape.t), h: mark(shape.h) }));
        const value = crossPairKernel(compilePair(a.t, a.h, lambda), compilePair(b.t, b.h, lambda));
        expect(value).toBeCloseTo(plainCrossPairKernel(a, b, lambda), 10);
      }),
    );
  });

  test('is symmetric when it is cut short', () => {
    const random = seededRandom(1);
    const mark = () => Math.floor(random() * 30);
    const side = () =>
      `(S ${range(60)
        .map(() => `(NP (JJ#${mark()} a) (NN#${mark()} b))`)
        .join(' ')})`;
    const [a, b] = [0, 1].map(() => compiled({ t: side(), h: side() }));
    expect(crossPairKernel(a, b)).toBe(crossPairKernel(b, a));
  });

  test.each([
    ['one word 4,000 times', (size) => `(S ${'(NN#1 rain) '.repeat(size)})`],
    [
      '4,000 placeholders',
      (size) =>
        `(S ${range(size)
          .map((i) => `(NP#${i} (NN#${i} w${i}))`)
          .join(' ')})`,
    ],
    ['deep nesting', (size) => `${'(S#1 (DT a) '.repeat(size / 10)}(NN b)${')'.repeat(size / 10)}`],
  ])('stays finite on %s', (_, side) => {
    const [a, b] = [4000, 3990].map((size) => compiled({ t: side(size), h: side(size) }, 1));
    expect(isWellFormed(a)).toBe(true);
    expect(crossPairKernel(a, a)).toBeCloseTo(2, 9);
    expect(crossPairKernel(a, b)).toBeGreaterThanOrEqual(0);
    expect(crossPairKernel(a, b)).toBeLessThan(2 + 1e-9);
  });
});

test('stored trees are the same whatever their open-class words', () => {
  const stored = (noun, verb) => {
    const tree = `(S (NP#1 (DT no) (NN#1 ${noun})) (VP (VBZ is) (VBG ${verb})))`;
    return withoutOpenWords(compiled({ t: tree, h: tree }));
  };
  expect(stored('heron', 'wading')).toEqual(stored('clerk', 'typing'));
  expect(stored('heron', 'wading').keys).toHaveLength(10);
});

describe('pruning', () => {
  test('keeps anchors, their ancestors and the words that hang on them', () => {
    const tree = parseTree(
      '(S (NP#1 (DT the) (NN#1 ferry)) (VP (VBD did) (RB not) (VP#2 (VB#2 sail) (PP (IN on) (NP (NNP Monday))))) (. .))',
    );
    expect(formatTree(pruned(tree))).toBe(
      '(S (NP#1 (DT the) (NN#1 ferry)) (VP (VBD did) (RB not) (VP#2 (VB#2 sail))) (. .))',
    );
    expect(keptNodes(tree).size).toBe(10);
  });

  test('leaves a root to compare where nothing is anchored', () => {
    const t = pruned(parseTree('(S (NP (NN rain)) (VP (VBD fell)))'));
    const pair = compilePair(t, parseTree('(S (NN sun))'), 0.4);
    expect(crossPairKernel(pair, pair)).toBeCloseTo(2);
  });
});
