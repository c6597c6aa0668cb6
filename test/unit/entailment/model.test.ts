import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pairHash, trainingSubset } from '../../../server/src/entailment/example';
import { explain } from '../../../server/src/entailment/explain';
import { DEFAULT_KERNEL, PUBLISHED_KERNEL } from '../../../server/src/entailment/kernel-choice';
import { judge } from '../../../server/src/entailment/model';
import { decodeModel, encodeModel } from '../../../server/src/entailment/model-file';
import { heaviestRule, sharedRule } from '../../../server/src/entailment/rules';
import { trainModel } from '../../../server/src/entailment/train';
import { InputError } from '../../../server/src/support/errors';
import { analysisOf, APPOSITION, exampleOf, labelledOf, NARROWING, PUBLISHED } from './pairs';

const DEFAULT = { language: 'en', anchoring: 'alignment', kernel: DEFAULT_KERNEL };
const TRAINING = [...NARROWING, ...APPOSITION];
const published = trainModel(labelledOf(TRAINING), PUBLISHED).model;
const standard = trainModel(labelledOf(TRAINING, DEFAULT), DEFAULT).model;

const DIVIDENDS = 'All solid companies pay dividends.';
const FOUNDER = 'Carla Mendes is the founder of Solvia.';
const UNSEEN = [
  [DIVIDENDS, 'All solid insurance companies pay dividends.', true],
  [DIVIDENDS, 'All solid companies pay cash dividends.', false],
  ['Carla Mendes, the founder of Solvia, retired in June.', FOUNDER, true],
  ['Carla Mendes married the founder of Solvia in June.', FOUNDER, false],
];
const verdicts = (model) => UNSEEN.map((pair) => judge(model, exampleOf(pair, model)).entails);

describe('rewrite rules', () => {
  test('are learned from other pairs of the same shape', () => {
    expect(verdicts(published)).toEqual([true, false, true, false]);
    expect(verdicts(standard)).toEqual([true, false, true, false]);
  });

  test('are beyond the lexical kernel alone', () => {
    const setup = { ...PUBLISHED, kernel: { ...PUBLISHED_KERNEL, trees: 'none' } };
    const [, , apposed, married] = verdicts(trainModel(labelledOf(TRAINING, setup), setup).model);
    expect(apposed).toBe(married);
  });

  test('are shown only where the trees speak for the verdict', () => {
    const overruled = { ...published, linear: { ...published.linear, bias: -10 } };
    expect(explain(overruled, analysisOf(UNSEEN[2])).rule).toBeNull();
  });

  test('are read off the model', () => {
    expect(explain(published, analysisOf(UNSEEN[2])).rule).toEqual({
      text: '① , the ② of ③ , … ⇒ ① is the ② of ③',
      entails: true,
    });
  });

  test.each([
    ['The mayor, a baker, smiled.', 'The mayor resigned.'],
    ['A cook is slicing bread.', 'The cook is slicing bread.'],
    ['Cooks sliced bread.', 'Cooks sliced bread.'],
  ])('say nothing of "%s" and "%s"', (t, h) => {
    const { trees } = exampleOf([t, h]);
    expect(sharedRule(trees, trees, 'own')).toBeNull();
  });

  test('need only one placeholder beside a negation', () => {
    const [a, b] = ['cook', 'pilot'].map((noun) => exampleOf([`A ${noun}.`, `No ${noun}.`]).trees);
    expect(sharedRule(a, b, 'from-one')).toBe('a ① ⇒ no ①');
  });

  test('must carry a real share of what the trees decide', () => {
    const vectorOf = (pair, weight) => ({ trees: exampleOf(pair).trees, weight });
    const alike = [APPOSITION[0], APPOSITION[2]].map((pair) => vectorOf(pair, 1));
    const { trees } = exampleOf(UNSEEN[2]);
    expect(heaviestRule(trees, alike, true)).toContain('① is the ② of ③');
    expect(heaviestRule(trees, [...alike, vectorOf(['The rain fell.', 'The sun shone.'], 1000)], true)).toBeNull();
  });
});

describe('training', () => {
  test('knows the pairs that it has seen, however they are typed', () => {
    const [t, h] = TRAINING[0];
    expect(judge(standard, exampleOf([` ${t.toUpperCase()}`, h.slice(0, -1)], DEFAULT)).seen).toBe(true);
    expect(judge(standard, exampleOf([h, t], DEFAULT)).seen).toBe(false);
  });

  test('does not depend on the order of the pairs', () => {
    expect(encodeModel(trainModel(labelledOf(TRAINING.toReversed()), PUBLISHED).model)).toEqual(encodeModel(published));
  });

  test('needs both classes', () => {
    expect(() => trainModel([], PUBLISHED)).toThrow(/no pair has/);
    expect(() => trainModel(labelledOf(TRAINING.filter((pair) => pair[2])), PUBLISHED)).toThrow(/both yes and no/);
  });

  test('past its limit, fits the linear weights to every pair', () => {
    const blank = { ...exampleOf(UNSEEN[0]), trees: null };
    const many = range(3200).map((i) => ({
      example: { ...blank, hash: pairHash('t', `${i}`), s1: (i % 100) / 100 },
      entails: i % 100 >= 50,
    }));
    const { model, heldOut } = trainModel(many, PUBLISHED);
    expect([heldOut.length, model.seen.length]).toEqual([3000, 3200]);
    expect(sum(many, ({ example, entails }) => Number(judge(model, example).entails === entails))).toBeGreaterThan(
      3100,
    );
  });

  test('the subset is the same in any order, and keeps duplicates together', () => {
    const items = range(7000).map((i) => pairHash('t', `${i % 3500}`));
    const subset = trainingSubset(items, (hash) => hash);
    expect(subset).toHaveLength(6000);
    expect(trainingSubset(items.toReversed(), (hash) => hash)).toEqual(subset);
  });
});

describe('the model file', () => {
  test('gives the same verdicts when read back', () => {
    for (const model of [published, standard]) {
      const example = exampleOf(UNSEEN[0], model);
      expect(judge(decodeModel(encodeModel(model)), example)).toEqual(judge(model, example));
    }
  });

  test('holds no word of its training pairs', () => {
    expect(Buffer.from(encodeModel(published)).toString('latin1')).not.toMatch(/bridges|Quill|mayor/i);
  });

  test.each([
    { kernel: { ...PUBLISHED_KERNEL, lambda: 7 } },
    { kernel: null },
    { anchoring: 'other' },
    { calibration: { slope: NaN, intercept: 0 } },
    { language: 3 },
  ])('is refused with %o', (change) => {
    expect(() => decodeModel(encodeModel({ ...published, ...change }))).toThrow(InputError);
  });

  test('with senseless trees is refused, or else gives a probability', () => {
    const example = exampleOf(UNSEEN[0]);
    const parts = fc.constantFrom('keys', 'parents', 'positions', 'slotsAt', 'slots');
    fc.assert(
      fc.property(parts, fc.nat(), fc.integer({ min: -3, max: 300 }), (part, at, value) => {
        const { trees, weight } = published.supportVectors[0];
        const changed = { ...trees, [part]: trees[part].with(at % trees[part].length, value) };
        const bytes = encodeModel({ ...published, supportVectors: [{ trees: changed, weight }] });
        try {
          expect(judge(decodeModel(bytes), example).probability).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});
