import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEASURES } from '../../../server/src/generality/measures';

//        y   ¬y
//   x   30   70
//  ¬x   20  880      P(x) = 0.1, P(y) = 0.05, P(x|y) = 0.6, P(x|¬y) = 7/95
const table = { x: 100, y: 50, xy: 30, n: 1000 };
const expected = {
  'added-value': 0.5,
  'braun-blanket': 0.6,
  'certainty-factor': 0.5555555556,
  'conditional-probability': 0.6,
  conviction: 2.1951219512,
  gini: 0.0263157895,
  'j-measure': 0.0375341798,
  laplace: 0.5961538462,
};

test.each(Object.entries(MEASURES))('%s equals the value worked out from a 2×2 table', (name, measure) => {
  expect(measure.of(table)).toBeCloseTo(expected[name], 9);
});

test.each(Object.entries(MEASURES))('%s is finite on every table', (_, measure) => {
  const cell = fc.oneof(fc.constant(0), fc.nat(2), fc.nat(10_000_000));
  const isFinite = (both, onlyX, onlyY, neither) =>
    Number.isFinite(measure.of({ x: both + onlyX, y: both + onlyY, xy: both, n: both + onlyX + onlyY + neither }));
  fc.assert(fc.property(cell, cell, cell, cell, isFinite), { numRuns: 2000, examples: [[0, 0, 0, 0]] });
});
