import { mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { isDoubted } from '../../../server/src/entailment/doubt';
import { pairHash } from '../../../server/src/entailment/example';
import { FEATURE_NAMES } from '../../../server/src/entailment/features/pair-features';
import { Learner } from '../../../server/src/entailment/learner';
import { judge } from '../../../server/src/entailment/model';
import { finish } from '../../../server/src/entailment/steps';
import { seededRandom, shuffled } from '../../../server/src/support/random';
import { analysisOf, APPOSITION, exampleOf, labelledOf, NARROWING, PUBLISHED } from './pairs';

/** It looks at s1 alone. */
const PRIOR = {
  ...PUBLISHED,
  linear: { lexical: 2, bias: -1, features: new Float64Array(FEATURE_NAMES.length) },
  supportVectors: [],
  calibration: { slope: 1, intercept: 0 },
  seen: new Float64Array(),
};

const random = seededRandom(9);
const blank = { ...exampleOf(['Rain fell.', 'Rain fell.']), trees: null };
/** The first feature decides, which the prior does not know. */
const PAIRS = range(400).map((i) => {
  const features = Float32Array.from(FEATURE_NAMES, (_, k) => (k < 6 ? 4 * random() - 2 : 0));
  const hash = pairHash('t', `${i}`);
  return { example: { ...blank, hash, fingerprint: hash, s1: random(), features }, entails: features[0] > 0 };
});
const [TAUGHT, UNSEEN] = [PAIRS.slice(0, 300), PAIRS.slice(300)];

function taught(labelled, model = PRIOR) {
  const learner = new Learner(model);
  finish(learner.learn(labelled));
  finish(learner.refit());
  return learner;
}
const accuracy = (learner, pairs) =>
  mean(pairs, ({ example, entails }) => +(learner.judge(example).entails === entails));
const probabilities = (learner) => PAIRS.map(({ example }) => learner.judge(example).probability);
const flipped = (pair) => ({ ...pair, entails: !pair.entails });

describe('learning', () => {
  test('corrects the prior, and measures that on held-out pairs', () => {
    const learner = taught(TAUGHT);
    expect(accuracy(learner, UNSEEN)).toBeGreaterThan(0.9);
    expect(learner.heldOut()).toEqual({
      count: 300,
      accuracy: accuracy(learner, TAUGHT),
      shippedAccuracy: accuracy(taught([]), TAUGHT),
    });
  });

  test('without a prior, gives verdicts once there are labels enough', () => {
    expect(taught(TAUGHT.slice(0, 4), null).judge(UNSEEN[0].example)).toBeNull();
    expect(accuracy(taught(TAUGHT, null), UNSEEN)).toBeGreaterThan(0.9);
  });

  test('leaves the verdicts alone while all labels are of one class', () => {
    const learner = taught(TAUGHT.filter(({ entails }) => entails));
    for (const { example } of UNSEEN) expect(learner.judge(example)).toEqual(judge(PRIOR, example));
  });

  test('is not carried away by labels nearly all of one class', () => {
    const bySimilarity = PAIRS.map(({ example }) => ({ example, entails: example.s1 > 0.5 }));
    const [no, yes] = [false, true].map((label) => bySimilarity.filter(({ entails }) => entails === label));
    expect(accuracy(taught([...yes, ...no.slice(0, 2)]), bySimilarity)).toBeGreaterThan(0.85);
  });

  test('does not echo random labels', () => {
    const noise = PAIRS.map(({ example }) => ({ example, entails: random() < 0.5 }));
    const learner = taught(noise);
    expect(accuracy(learner, noise)).toBeLessThan(0.5 + 3 * Math.sqrt(0.25 / noise.length));
    expect(noise.filter(({ example, entails }) => isDoubted(learner.judge(example), entails))).toEqual([]);
  });

  test('doubts a flipped label, and not its neighbours', () => {
    const clear = TAUGHT.find(({ example }) => example.features[0] > 1.8);
    const labelled = TAUGHT.map((pair) => (pair === clear ? flipped(pair) : pair));
    const learner = taught(labelled);
    const doubted = labelled.filter(({ example, entails }) => isDoubted(learner.judge(example), entails));
    expect(doubted).toEqual([flipped(clear)]);
  });
});

describe('a verdict', () => {
  test("never depends on the pair's own label or a duplicate's", () => {
    const [pair, ...others] = TAUGHT;
    const retyped = { ...pair, example: { ...pair.example, fingerprint: 1 } };
    const unlabelled = taught(others).judge(pair.example).probability;
    for (const own of [[pair], [flipped(pair)], [retyped], [pair, retyped, flipped(pair)]]) {
      expect(taught([...own, ...others]).judge(pair.example).probability).toBeCloseTo(unlabelled, 9);
    }
  });

  test('is near the cold one after edits, and equal to it after a refit', () => {
    const learner = taught([
      ...shuffled(TAUGHT.slice(5), random).map((pair, i) => (i < 3 ? flipped(pair) : pair)),
      ...UNSEEN.slice(0, 4),
    ]);
    finish(learner.learn(TAUGHT.slice(2)));
    finish(learner.learn(TAUGHT));
    const cold = probabilities(taught(TAUGHT));
    probabilities(learner).forEach((probability, i) => expect(Math.abs(probability - cold[i])).toBeLessThan(0.1));
    finish(learner.refit());
    probabilities(learner).forEach((probability, i) => expect(probability).toBeCloseTo(cold[i], 9));
  });

  test('is the same after work that was abandoned or overtaken', () => {
    const learner = new Learner(PRIOR);
    const abandoned = learner.learn(PAIRS);
    range(150).forEach(() => abandoned.next());
    const overtaken = learner.refit();
    overtaken.next();
    finish(learner.learn(TAUGHT));
    finish(overtaken);
    finish(learner.refit());
    const cold = probabilities(taught(TAUGHT));
    probabilities(learner).forEach((probability, i) => expect(probability).toBeCloseTo(cold[i], 9));
  });

  test("is the prior's again when the labels are gone", () => {
    const learner = taught(TAUGHT);
    finish(learner.learn([]));
    expect(learner.judge(TAUGHT[0].example)).toEqual(judge(PRIOR, TAUGHT[0].example));
    expect(learner.heldOut()).toBeNull();
  });
});

describe('on real pairs', () => {
  const labelled = labelledOf([...NARROWING, ...APPOSITION]);
  const learner = taught(labelled);
  const married = ['Carla Mendes married the founder of Solvia in June.', 'Carla Mendes is the founder of Solvia.'];

  test('the pairs that weigh most have the same shape, and the verdict moves their way', () => {
    const sameShape = labelled.slice(NARROWING.length).map(({ example }) => example.hash);
    const neighbours = learner.neighbours(exampleOf(married));
    expect(neighbours[0].entails).toBe(false);
    for (const { hash } of neighbours) expect(sameShape).toContain(hash);
    expect(learner.judge(exampleOf(married)).probability).toBeLessThan(judge(PRIOR, exampleOf(married)).probability);
    expect(learner.explain(analysisOf(married)).drivers.map(({ reason }) => reason)).toContain(
      'in labelled pairs like it, T does not entail H',
    );
  });

  test('the rules are those of the labelled pairs', () => {
    const rule = learner.rules().find(({ text }) => text.startsWith('① , the ② of ③ ,'));
    expect(rule).toMatchObject({ entails: true, text: expect.stringContaining('⇒ ① is the ② of ③') });
    expect(rule.hashes.length).toBeGreaterThan(3);
  });
});
