import { rollup, sum } from 'd3-array';
import { largestFact, lookupForm, type WordFacts } from '../../src/language/english/lexicon';
import type { Irregulars } from '../../src/language/english/morphology';
import { preterminals, type Tree } from '../../src/language/tree';
import type { Database } from '../wordnet/database';
import { clusterWords } from './clusters';
import type { Corpus } from './corpus';

export type FactsByWord = Map<string, Partial<WordFacts>>;

/** A rarer word's tags would give its own training sentences away. */
const MIN_TAG_SET_COUNT = 10;
const MIN_TAG_SHARE = 0.04;

export function gatherFacts(corpus: Corpus, wordnet: Database, trees: readonly Tree[]): FactsByWord {
  const facts: FactsByWord = new Map();
  const add = (word: string, more: Partial<WordFacts>): unknown => facts.set(word, { ...facts.get(word), ...more });
  const clusters = clusterWords(corpus, largestFact('cluster'));
  for (const { form, inside, capitalised } of corpus.vocabulary) {
    const share = (capitalised + 0.6) / (inside + 0.7);
    if (clusters.has(form)) add(form, { cluster: clusters.get(form), capitals: share < 0.3 ? 1 : share < 0.8 ? 2 : 3 });
  }
  const classes = new Map(wordnet.synsets.map(({ key, wordClass }) => [key, wordClass]));
  for (const { lemma, senses } of wordnet.entries) {
    const level = commonness(sum(senses, ({ count }) => count));
    if (!lemma.includes(' ')) add(lemma, { [classes.get(senses[0].key) ?? 'noun']: level });
  }
  for (const [word, tagSet] of tagSets(trees)) add(word, { tagSet });
  return facts;
}

/** From 1 for a lemma never seen in WordNet's tagged text, up a step each time its count triples. */
function commonness(count: number): number {
  return count === 0 ? 1 : Math.min(2 + Math.floor(Math.log(count) / Math.log(3)), largestFact('noun'));
}

function tagSets(trees: readonly Tree[]): [string, number][] {
  const counts = rollup(
    trees.flatMap((tree) => preterminals(tree)),
    (leaves) => leaves.length,
    ({ word = '' }) => lookupForm(word),
    ({ label }) => label,
  );
  const ids = new Map<string, number>();
  return [...counts].flatMap(([word, tags]): [string, number][] => {
    const total = sum(tags.values());
    if (total < MIN_TAG_SET_COUNT) return [];
    const usual = [...tags].filter(([, count]) => count > 1 && count >= total * MIN_TAG_SHARE);
    const [first, ...others] = usual.sort((a, b) => b[1] - a[1]).map(([tag]) => tag);
    const name = [first, ...others.slice(0, 2).sort()].join(' ');
    if (!ids.has(name)) ids.set(name, Math.min(ids.size + 1, largestFact('tagSet')));
    return [[word, ids.get(name) ?? 0]];
  });
}

export function irregularsOf({ exceptions }: Database): Irregulars {
  const singleWords = exceptions.filter(({ form }) => !/[ -]/.test(form));
  // Reversed, so that the first of a form's lemmas is the one that stays.
  return new Map(singleWords.reverse().map(({ form, lemma, wordClass }) => [`${wordClass} ${form}`, lemma]));
}
