import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import which from 'which';
import { finish } from '../../../server/src/entailment/steps';
import { fitLogistic, sigmoid } from '../../../server/src/entailment/svm/logistic';
import { boundsOf, Dual, signOf } from '../../../server/src/entailment/svm/smo';
import { gramMatrix } from '../../../server/src/entailment/train';
import { seededRandom } from '../../../server/src/support/random';
import { scratch } from '../../cli';

const SIZE = 120;
const random = seededRandom(5);
const points = range(SIZE).map(() => [random(), random()]);
const labels = points.map(([x, y]) => x + y + 0.6 * random() > 1.3);
const gaussian = gramMatrix(SIZE, (i, j) => Math.exp(-8 * sum([0, 1], (k) => (points[i][k] - points[j][k]) ** 2)));

function solved(gram, costOf, priorOf = () => 0) {
  const dual = new Dual(gram);
  labels.forEach((label, i) => {
    dual.setTarget(i, signOf(label) - priorOf(i));
    dual.setBounds(i, ...boundsOf(label, costOf(i)));
  });
  finish(dual.solve(1e-6));
  return dual;
}

/** The Karush-Kuhn-Tucker conditions, from the margins alone. */
function expectOptimal(dual, gram, costOf, priorOf = () => 0) {
  expect(sum(dual.beta)).toBeCloseTo(0, 9);
  labels.forEach((label, i) => {
    const alpha = signOf(label) * dual.beta[i];
    const margin = signOf(label) * (priorOf(i) + dual.output(gram[i]) + dual.bias());
    expect(alpha >= 0 && alpha <= costOf(i)).toBe(true);
    if (alpha > 0) expect(margin).toBeLessThan(1 + 1e-5);
    if (alpha < costOf(i)) expect(margin).toBeGreaterThan(1 - 1e-5);
  });
}

test.skipIf(!which.sync('svm-train', { nothrow: true }))('agrees with LIBSVM on a positive-definite matrix', () => {
  const rows = gaussian.map((row, i) => [signOf(labels[i]), ...[i + 1, ...row].map((value, j) => `${j}:${value}`)]);
  const cwd = scratch({ gram: rows.map((row) => `${row.join(' ')}\n`).join('') });
  spawnSync('svm-train', ['-t', '4', '-c', '2', '-w1', '0.5', '-e', '0.0000001', 'gram', 'model'], { cwd });
  const model = readFileSync(join(cwd, 'model'), 'utf8');
  const beta = new Map([...model.matchAll(/^(\S+) 0:(\d+)/gm)].map(([, value, id]) => [id - 1, Number(value)]));

  const dual = solved(gaussian, (i) => (labels[i] ? 1 : 2));
  expect(dual.bias()).toBeCloseTo(-/^rho (\S+)/m.exec(model)[1], 4);
  dual.beta.forEach((value, i) => expect(value).toBeCloseTo(beta.get(i) ?? 0, 3));
});

test('is optimal with a prior and a cost for each example', () => {
  const [costOf, priorOf] = [(i) => i % 3, (i) => points[i][0] - 0.5];
  expectOptimal(solved(gaussian, costOf, priorOf), gaussian, costOf, priorOf);
});

test('ends at a local optimum on an indefinite matrix', () => {
  const indefinite = gramMatrix(SIZE, (i, j) => (i === j ? 0.1 : 2 * random() - 1));
  const cost = () => 10;
  expectOptimal(solved(indefinite, cost), indefinite, cost);
});

test('a warm start after taking an example out gives what a cold one gives', () => {
  const warm = solved(gaussian, () => 1);
  const out = warm.beta.findIndex((value) => value > 0);
  const idle = labels.findIndex((label, i) => label && warm.beta[i] === 0);
  warm.setBounds(out, 0, 0, idle);
  finish(warm.solve(1e-6));
  const cold = solved(gaussian, (i) => (i === out ? 0 : 1));
  gaussian.forEach((row) => expect(warm.output(row) + warm.bias()).toBeCloseTo(cold.output(row) + cold.bias(), 4));
});

test('logistic regression recovers the coefficients, and stays finite on separable data', () => {
  const belief = { mean: [0, 0], precision: [1e-6, 1e-6] };
  const observations = [-2, 0, 1, 3].flatMap((x) => [
    { inputs: [1, x], positive: true, weight: sigmoid(2 * x - 1) },
    { inputs: [1, x], positive: false, weight: 1 - sigmoid(2 * x - 1) },
  ]);
  expect(fitLogistic(observations, belief).map((value) => value.toFixed(3))).toEqual(['-1.000', '2.000']);
  const separable = [-1, 1].map((x) => ({ inputs: [1, x], positive: x > 0, weight: 1 }));
  expect(fitLogistic(separable, belief)[1]).toBeLessThan(30);
});
