import { max } from 'd3-array';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS, PUBLISHED_ANCHORING } from '../../../server/src/alignment/options';
import { formatTree } from '../../../server/src/language/tree';
import { analyse, english, listed } from './english';

const FORMS_ONLY = { lemma: false, jiangConrath: false, derivation: false, entailment: false, editDistance: false };
const published = (t, h, anchoring = PUBLISHED_ANCHORING) => analyse(t, h, { ...DEFAULT_OPTIONS, anchoring });

test.each([
  ['lemma', 'They have dogs.', 'It is a dog.', 'dogs > dog: inflection'],
  ['jiangConrath', 'It is a car.', 'It is a vehicle.', 'car > vehicle: similar up'],
  ['derivation', 'They invented it.', 'It is an invention.', 'invented > invention: derivation'],
  ['entailment', 'He is snoring.', 'He is sleeping.', 'snoring > sleeping: entailment'],
  ['editDistance', 'It is a cat.', 'It is a car.', 'cat > car: spelling'],
])('%s anchors only when it is switched on', (resource, t, h, anchor) => {
  const analysis = published(t, h, { ...FORMS_ONLY, [resource]: true });
  expect(listed(analysis, analysis.anchors)).toEqual([expect.stringContaining(anchor)]);
  expect(published(t, h, FORMS_ONLY).anchors).toEqual([]);
});

test('verb entailment runs from T to H only', () => {
  expect(published('He is sleeping.', 'He is snoring.', { ...FORMS_ONLY, entailment: true }).anchors).toEqual([]);
});

test("Jiang and Conrath's similarity equals a plain search over all senses", () => {
  const { lexicon } = english;
  const content = (synset) => lexicon.informationContent(synset);
  const nouns = (word) =>
    lexicon
      .senses(word)
      .filter(({ wordClass }) => wordClass === 'noun')
      .map(({ synset }) => synset);
  const between = (a, b) => {
    const shared = [...lexicon.ancestors(a).keys()].filter((synset) => lexicon.ancestors(b).has(synset));
    return Math.min(1, 1 / (content(a) + content(b) - 2 * max(shared, content)));
  };
  const words = ['car', 'truck', 'vehicle', 'house', 'building', 'woman', 'girl', 'river'];
  for (const t of words) {
    for (const h of words) {
      const best = max(nouns(t).flatMap((a) => nouns(h).map((b) => between(a, b))));
      const { s2 } = published(`It is a ${t}.`, `It is a ${h}.`, { ...FORMS_ONLY, jiangConrath: true });
      expect(s2).toBeCloseTo(best > 0.2 ? best : 0, 9);
    }
  }
});

test('s1 weighs words by idf, and s2 does not', () => {
  const { s1, s2 } = published('Companies pay dividends.', 'Companies pay taxes.', FORMS_ONLY);
  const [companies, pay, taxes] = ['companies', 'pay', 'taxes'].map((word) => english.counts.idf(word));
  expect(s1).toBeCloseTo((companies + pay) / (companies + pay + taxes), 9);
  expect(s2).toBeCloseTo(2 / 3, 9);
});

test('an ambiguous anchor is resolved toward fewer placeholders', () => {
  const { anchors } = published('The brown dog chased the white dog.', 'It is a white dog.', FORMS_ONLY);
  expect(anchors.map(({ t, placeholder }) => [t.from, placeholder])).toEqual([
    [5, 1],
    [6, 1],
  ]);
});

test('a word anchors to itself before one that is a letter away', () => {
  const analysis = published('The red car hit a cat.', 'It is a red cat.');
  expect(listed(analysis, analysis.anchors)).toContainEqual(expect.stringContaining('cat > cat'));
});

test('placeholders stop below clauses and prepositional phrases', () => {
  const text = 'The dogs slept in the barn.';
  expect(formatTree(published(text, text).trees.h)).toBe(
    '(ROOT (S (NP#1 (DT The) (NNS#1 dogs)) (VP#2 (VBD#2 slept) (PP (IN in) (NP#3 (DT the) (NN#3 barn)))) (. .)))',
  );
});
