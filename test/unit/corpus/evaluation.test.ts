import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { accuracyOf, evaluate } from '../../../server/src/corpus/evaluation';
import { baselinePredictions, hypothesisCues } from '../../../server/src/corpus/evaluation-baselines';
import { seededRandom } from '../../../server/src/support/random';

test('counts the confusions and scores each class', () => {
  expect(evaluate([true, true, true, false, false], [true, true, false, false, true])).toMatchObject({
    count: 5,
    accuracy: 0.6,
    confusion: { yes: { yes: 2, no: 1 }, no: { yes: 1, no: 1 } },
    classes: { yes: { precision: 2 / 3, recall: 2 / 3 }, no: { precision: 0.5, recall: 0.5 } },
  });
  expect(evaluate([true], [true]).classes.no).toEqual({ precision: null, recall: null });
});

test("gives Wilson's interval", () => {
  const [low, high] = accuracyOf(8, 10).interval;
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.4902', '0.9433']);
  expect(accuracyOf(0, 3).interval[0]).toBeCloseTo(0);
});

const random = seededRandom(3);
const words = (count) => range(count).map(() => `w${Math.floor(random() * 500)}`);
const corpus = (make) => range(400).map((i) => ({ entails: i % 2 === 0, ...make(i % 2 === 0, words(8)) }));
const SHORTCUTS = {
  length: corpus((entails, t) => ({ t: t.join(' '), h: words(entails ? 3 : 7).join(' ') })),
  overlap: corpus((entails, t) => ({ t: t.join(' '), h: (entails ? t.slice(4) : words(4)).join(' ') })),
  hypothesisOnly: corpus((entails, t) => ({ t: t.join(' '), h: `${entails ? 'some' : 'constructor'} ${words(1)}` })),
};

test.each(Object.keys(SHORTCUTS))('only the %s baseline finds that shortcut', (shortcut) => {
  const pairs = SHORTCUTS[shortcut];
  const labels = pairs.map(({ entails }) => entails);
  for (const [name, predictions] of Object.entries(baselinePredictions(pairs, 'en'))) {
    const { accuracy } = evaluate(predictions, labels);
    if (name === shortcut) expect(accuracy).toBeGreaterThan(0.95);
    else expect(accuracy).toBeLessThan(0.6);
  }
});

test('names the words of H that give the label away', () => {
  expect(hypothesisCues(SHORTCUTS.hypothesisOnly, 'en')).toMatchObject([
    { word: 'some', entails: true, share: 1 },
    { word: 'constructor', entails: false, share: 1 },
  ]);
  expect(hypothesisCues(SHORTCUTS.overlap, 'en')).toEqual([]);
});

test('takes a single pair', () => {
  expect(baselinePredictions([{ t: 'a', h: '', entails: true }], 'en').majority).toEqual([true]);
});
