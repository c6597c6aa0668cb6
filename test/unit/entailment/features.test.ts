import { describe, expect, test } from 'vitest';
import { analysePair } from '../../../server/src/alignment/analyse';
import { toExample } from '../../../server/src/entailment/example';
import { explain } from '../../../server/src/entailment/explain';
import { factsOf } from '../../../server/src/entailment/features/facts';
import { FEATURE_LEANINGS } from '../../../server/src/entailment/features/pair-features';
import { regimeShares } from '../../../server/src/entailment/features/regimes';
import { judge } from '../../../server/src/entailment/model';
import { loadModel } from '../../../server/src/host/model';
import { loadResources } from '../../../server/src/host/resources';

const { resources } = loadResources();
const model = loadModel();
const analyse = (t: string, h: string) => analysePair({ t, h }, resources);

describe('the shipped model', () => {
  test.each([
    ['A goat nibbles a cabbage.', 'An animal nibbles a vegetable.', true],
    ['An animal nibbles a vegetable.', 'A goat nibbles a cabbage.', false],
    ['All banks charge fees.', 'All village banks charge fees.', true],
    ['Some banks charge fees.', 'Some village banks charge fees.', false],
    ['All banks charge fees.', 'All banks charge monthly fees.', false],
    ['No tenant owns a dog.', 'No tenant owns a poodle.', true],
    ['No tenant owns a poodle.', 'No tenant owns a dog.', false],
    ['Not every tenant owns a dog.', 'Not every tenant owns a poodle.', true],
    ['A sailor is mending a net.', 'A sailor is not mending a net.', false],
    ['The judge thanked the clerk.', 'The clerk thanked the judge.', false],
    ['The judge thanked the clerk.', 'The clerk was thanked by the judge.', true],
  ])('%s ⇒ %s is %s', (t, h, entails) => {
    expect(judge(model, toExample(analyse(t, h))).entails).toBe(entails);
  });

  test('does not let a broader word make up for a narrower one', () => {
    expect(judge(model, toExample(analyse('A goat eats food.', 'An animal eats cabbage.'))).probability).toBeLessThan(
      0.3,
    );
  });

  test('has no weight that goes against its feature', () => {
    const signs = { entails: 1, not: -1, either: 0 };
    expect(FEATURE_LEANINGS.filter((leaning, i) => signs[leaning] * model.linear.features[i] < 0)).toEqual([]);
  });

  test.each([
    [
      'No tenant owns a poodle.',
      'No tenant owns a dog.',
      /“dog” is a broader word for “poodle”.*, but under “No” only a narrower/,
    ],
    ['A sailor is mending a net.', 'A sailor is mending a net in Genoa.', /H adds the detail “in Genoa”/],
    ['A sailor is mending a net.', 'A sailor bought bread in Genoa.', /nothing in T supports .*“Genoa”/],
    ['A boy is scolding a dog.', 'A boy is washing a dog.', /“washing” takes the place of “scolding”/],
  ])('says why %s does not entail %s', (t, h, reason) => {
    const against = explain(model, analyse(t, h)).drivers.filter(({ weight }) => weight < 0);
    expect(against.map((driver) => driver.reason).join('\n')).toMatch(reason);
  });
});

test.each([
  ['an apposition', 'Marta Ruiz, the mayor of Vigo, opened the bridge.', 'Marta Ruiz is the mayor of Vigo.', 0],
  ['a relative clause', 'Police arrested a clerk who stole the keys.', 'A clerk stole the keys.', 0],
  ['a coordination', 'The clerk locked the door and hid the keys.', 'The clerk hid the keys.', 0],
  ['another head', 'The brother of the mayor resigned.', 'The mayor resigned.', 1],
])('through %s, the claims of H stretch as far as they should', (_, t, h, stretch) => {
  expect(Math.max(...factsOf(analyse(t, h)).claims.map((claim) => claim.stretch))).toBe(stretch);
});

test('a small edit is a minimal pair, and a summary of a news sentence a long one', () => {
  const news =
    'Officials in Vigo said on Monday that the bridge, which storms had damaged in May, would reopen to lorries by the end of the year.';
  expect(regimeShares(analyse('A sailor mends a net.', 'A sailor mends an old net.'))).toEqual([1, 0, 0]);
  expect(regimeShares(analyse(news, 'Storms damaged a bridge.'))).toEqual([0, 0, 1]);
});

test('features are finite for one word 4,000 times', () => {
  expect(toExample(analyse('cat '.repeat(4000), 'cat and '.repeat(2000))).features.every(Number.isFinite)).toBe(true);
});
