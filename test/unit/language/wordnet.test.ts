import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shippedModelPath } from '../../../server/src/host/paths';
import { LEXICON_FORMAT, packEntry } from '../../../server/src/language/wordnet/layout';
import { Lexicon } from '../../../server/src/language/wordnet/lexicon';
import { Lists } from '../../../server/src/language/wordnet/lists';
import { encodeContainer } from '../../../server/src/support/container';
import { StringTable } from '../../../server/src/support/string-table';

const lexicon = new Lexicon(readFileSync(shippedModelPath('wordnet.bin')));
const first = (lemma, wordClass) => lexicon.senses(lemma).find((sense) => sense.wordClass === wordClass).synset;

test('senses come by frequency, and know their capitals', () => {
  expect(
    lexicon
      .senses('eat')
      .slice(0, 3)
      .map(({ count }) => count),
  ).toEqual([61, 13, 4]);
  expect(lexicon.senses('paris')[0].isName).toBe(true);
  expect(lexicon.senses('__proto__')).toEqual([]);
});

test.each([
  ['hypernym', 'poodle', 'animal', 'noun'],
  ['hypernym', 'paris', 'city', 'noun'],
  ['within', 'paris', 'europe', 'noun'],
  ['entails', 'snore', 'sleep', 'verb'],
  ['entails', 'kill', 'die', 'verb'],
  ['antonym', 'hot', 'cold', 'adjective'],
  ['similar', 'huge', 'large', 'adjective'],
  ['genus', 'kitten', 'cat', 'noun'],
])('%s leads from %s to %s', (link, from, to, wordClass) => {
  expect(lexicon.ancestors(first(from, wordClass), link).has(first(to, wordClass))).toBe(true);
});

test('words link to others of their root', () => {
  expect(lexicon.linksOf('invent')).toContainEqual({ kind: 'derivation', from: 'verb', to: 'noun', lemma: 'inventor' });
  expect(lexicon.linksOf('french')).toContainEqual({
    kind: 'pertainym',
    from: 'adjective',
    to: 'noun',
    lemma: 'france',
  });
});

test('information content grows from nothing at the root', () => {
  const [entity, animal, poodle] = ['entity', 'animal', 'poodle'].map((word) =>
    lexicon.informationContent(first(word, 'noun')),
  );
  expect(entity).toBe(0);
  expect(poodle).toBeGreaterThan(animal);
});

test('a senseless file is refused or harmless', () => {
  const encoded = (categories) =>
    encodeContainer(LEXICON_FORMAT, null, {
      ...StringTable.of(['a']).sections('words'),
      ...Lists.sections('senses', [[packEntry(99, 0)]]),
      ...Lists.sections('wordLinks', [[]]),
      ...Lists.sections('synsetLinks', [[packEntry(1, 0)], [packEntry(0, 0)]]),
      categories: new Uint8Array(categories),
      information: new Uint16Array(2),
    });
  expect(() => new Lexicon(encoded(1))).toThrow('is damaged');
  const circular = new Lexicon(encoded(2));
  expect([circular.ancestors(0).size, circular.ancestors(circular.senses('a')[0].synset).size]).toEqual([2, 1]);
});
