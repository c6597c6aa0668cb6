import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_GENERALITY, GENERALITY_CHOICES, readGeneralityOptions } from '../../../server/src/generality/options';
import { scoreGenerality } from '../../../server/src/generality/score-generality';
import { loadDataFile } from '../../../server/src/host/data-file';
import { shippedModelPath } from '../../../server/src/host/paths';
import { decodeCounts } from '../../../server/src/language/counts/count-index';
import { countsOf } from '../../counts';

// f(animal) = 4, f(dog) = 2, f(pug) = 1, f(barks) = 2
const small = countsOf(['animal, dog, pug, barks', 'animal, dog', 'animal, barks', 'animal', 'the stone']);
const published = { measure: 'conditional-probability', preprocessing: 'all-words', rule: 'published' };
const score = (t: string, h: string, options = {}, counts = small) =>
  scoreGenerality(t, h, counts, { ...DEFAULT_GENERALITY, ...options });
const near = (th: number, ht: number, general: string | null) => ({
  th: expect.closeTo(th, 9),
  ht: expect.closeTo(ht, 9),
  general,
});

describe('on counts small enough to work out', () => {
  // With T = {pug, barks} and H = {animal, barks}, and no word paired with itself:
  const th = 1 / 4 + 1 / 2 + 2 / 4;
  const ht = 1 + 1 + 1;
  const within = 1 / 2 + 1 + (1 + 2 / 4);
  const pair = ['Pug barks, barks', 'animal barks'] as const;

  test('AISs', () => expect(score(...pair, published)).toMatchObject(near(th, ht, 'H')));

  test('AIS, which is 0 where its denominator is', () => {
    expect(score(...pair, { ...published, similarity: 'ais' })).toMatchObject({ th: th / (within - th), ht: 0 });
  });

  test('IS, which is symmetric', () => {
    const mean = (th + ht) / 2;
    const value = mean / (within - mean);
    expect(score(...pair, { ...published, similarity: 'is' })).toMatchObject(near(value, value, null));
  });

  test('tuned AISs drops shared and stop words, and divides by the squared length', () => {
    expect(score('The pug dog barks', 'An animal barks')).toMatchObject(near((2 / 6 + 3 / 6) / 4, 2 / 3 + 3 / 4, 'H'));
  });

  test('tuned AISs leaves a close call open, and the published rule does not', () => {
    expect(score('dog', 'animal').general).toBeNull();
    expect(score('dog', 'animal', { rule: 'published' }).general).toBe('H');
  });

  test('a side with no word of its own is the more general', () => {
    expect(score('a dog barks', 'the dog')).toMatchObject(near(0, 1, 'H'));
    expect(score('a dog', 'the dog')).toMatchObject(near(0, 0, null));
  });

  test('Glickman and Dagan', () => {
    const options = { similarity: 'glickman-dagan' };
    expect(score('pug dog Rex', 'animal Rex', options)).toMatchObject(near((1 / 4) * (2 / 4), 1, 'H'));
  });

  test('BLEU clips repeats and penalises a short text', () => {
    const options = { similarity: 'bleu', preprocessing: 'all-words' };
    expect(score('x y y z', 'x y', options)).toMatchObject(near(Math.exp(1 - 4 / 2), (2 / 4 + 1 / 3 + 0 + 0) / 4, 'T'));
  });

  test('a multiword unit is one term', () => {
    const counts = countsOf(['polar bear, animal', 'polar bear', 'animal', 'animal, bear', 'animal']);
    const options = { ...published, preprocessing: 'multiword-units' };
    expect(score('polar bear', 'animal', options, counts)).toMatchObject(near(1 / 4, 1 / 2, 'H'));
  });

  test('the method names the variant', () => {
    expect(score('a', 'b').method).toBe('tuned AISs, Laplace, without stop words');
    expect(score('a', 'b', published).method).toBe('AISs as published, conditional probability, with all words');
  });

  test('a long side is sampled, and its sum scaled', () => {
    const words = (prefix: string) => Array.from({ length: 3000 }, (_, i) => prefix + i).join(' ');
    const { th, method } = score(words('t'), words('h'), { rule: 'published' });
    expect(th).toBeCloseTo(3000 * 3000 * 0.5);
    expect(method).toContain('sample');
  });

  test('every variant is finite, and mirrors when the sides swap', () => {
    const choices = Object.entries(GENERALITY_CHOICES).map(([name, values]) => [name, fc.constantFrom(...values)]);
    const words = fc.array(fc.constantFrom('animal', 'dog', 'pug', 'barks', 'the', 'unseen', '__proto__', '!', '🐕'));
    fc.assert(
      fc.property(words, words, fc.record(Object.fromEntries(choices)), (t, h, options) => {
        const forward = score(t.join(' '), h.join(' '), options);
        const backward = score(h.join(' '), t.join(' '), options);
        expect(Number.isFinite(forward.th + forward.ht)).toBe(true);
        expect(backward.general).toBe(forward.general && { H: 'T', T: 'H' }[forward.general]);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('with the shipped index', () => {
  const shipped = loadDataFile(shippedModelPath('counts.bin'), decodeCounts);

  test.each([
    ['The cat devours the mouse.', 'The cat eats the mouse.'],
    ['A poodle sleeps on the porch.', 'A dog sleeps on the porch.'],
    ['She sprinted home.', 'She ran home.'],
    ['The boy guzzles the milk.', 'The boy drinks the milk.'],
    ['He bought a schnoodle.', 'He bought a dog.'],
    ['The cat eats the mouse in the garden.', 'The cat eats the mouse.'],
  ])('"%s" is narrower than "%s"', (narrow, broad) => {
    expect(score(narrow, broad, {}, shipped).general).toBe('H');
    expect(score(broad, narrow, {}, shipped).general).toBe('T');
  });

  test('names are units and chance neighbours are not', () => {
    expect(
      [
        ['hong', 'kong'],
        ['the', 'cat'],
      ].map((words) => shipped.isUnit(words)),
    ).toEqual([true, false]);
  });
});

test('settings that are absent or unknown take their defaults', () => {
  expect(readGeneralityOptions(null)).toEqual(DEFAULT_GENERALITY);
  const settings = { measure: 'gini', rule: 'constructor', other: 1 };
  expect(readGeneralityOptions(settings)).toEqual({ ...DEFAULT_GENERALITY, measure: 'gini' });
});
