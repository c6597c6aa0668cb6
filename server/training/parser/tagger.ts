import { bestTag, TaggingCursor, TAGS } from '../../src/language/english/tagger';
import type { Vocabulary } from '../../src/language/english/vocabulary';
import { MAX_CLASSES, type Weights } from '../../src/language/english/weights';
import { preterminals, type Tree } from '../../src/language/tree';
import type { Random } from '../../src/support/random';
import { compact, heaviest, Perceptron } from './perceptron';
import { wordsOf } from './treebank';

const MARGIN = 20;
const KEPT_FEATURES = 70_000;
const SMALLEST_WEIGHT = 1;

export function trainTagger(examples: Iterable<Tree>, vocabulary: Vocabulary, random: Random): Weights {
  const perceptron = new Perceptron({ maxFeatures: 1_000_000, admission: 0.5, dropout: 0.15 }, random);
  const scores = new Int32Array(MAX_CLASSES);
  for (const tree of examples) {
    const cursor = new TaggingCursor(vocabulary.describe(wordsOf(tree)));
    perceptron.nextExample();
    for (const { label } of preterminals(tree)) {
      const features = cursor.features();
      perceptron.score(features, scores);
      const gold = TAGS.indexOf(label);
      const rival = bestTag(scores, gold);
      if (gold >= 0 && scores[gold] < scores[rival] + MARGIN) {
        perceptron.update(features, gold, 1);
        perceptron.update(features, rival, -1);
      }
      // It goes on from its own guess, as it must when it runs.
      cursor.push(bestTag(scores));
    }
  }
  return compact(heaviest(perceptron.averaged(SMALLEST_WEIGHT), KEPT_FEATURES));
}
