import { rollup, sum } from 'd3-array';
import { LRUCache } from 'lru-cache';
import type { WordClass } from '../language/text';
import { baseForms } from '../language/wordnet/base-forms';
import { CATEGORY, WORD_CLASSES } from '../language/wordnet/layout';
import type { Lexicon, Sense } from '../language/wordnet/lexicon';

/** A word or phrase as a sentence uses it. */
export interface Usage {
  /** In lower case. */
  form: string;
  wordClass: WordClass | null;
  isName: boolean;
}

/** For each synset, the probability that a word is meant in a sense that leads to it. */
export type Synsets = Map<number, number>;

/** All that WordNet says of a usage, weighed by how likely each of its senses is. */
export interface Meaning {
  lemmas: string[];
  /** Words of the same root. */
  derived: string[];
  senses: Synsets;
  broader: Synsets;
  /** The broader synsets within two steps, which its co-hyponyms share. */
  parents: Synsets;
  opposite: Synsets;
  entailed: Synsets;
  /** The places that it lies in. */
  around: Synsets;
}

/** How much less likely a sense is if the tagger gave another word class, or if the capital does not fit. */
const OTHER_CLASS = 0.05;
const OTHER_CASE = 0.05;
/** Nearly any noun can be said of a person ("dog", "star"), and is seldom meant so. */
const FIGURATIVE = 0.02;
const PARENT_STEPS = 2;

const CACHED_MEANINGS = 5000;
const caches = new WeakMap<Lexicon, LRUCache<string, Meaning>>();

export function meaningOf(lexicon: Lexicon, usage: Usage): Meaning {
  const cache = caches.get(lexicon) ?? new LRUCache<string, Meaning>({ max: CACHED_MEANINGS });
  const key = `${usage.wordClass} ${usage.isName} ${usage.form}`;
  let meaning = cache.get(key);
  if (!meaning) {
    // A slice would keep the whole of its source text alive.
    meaning = lookUp(lexicon, structuredClone(usage));
    caches.set(lexicon, cache.set(structuredClone(key), meaning));
  }
  return meaning;
}

function lookUp(lexicon: Lexicon, usage: Usage): Meaning {
  const readings = WORD_CLASSES.flatMap((wordClass) =>
    baseForms(lexicon, usage.form, wordClass).map((lemma) => ({ lemma, wordClass })),
  );
  const candidates = readings.flatMap(({ lemma, wordClass }) =>
    likelihoods(
      lexicon,
      lexicon.senses(lemma).filter((sense) => sense.wordClass === wordClass),
      usage,
    ),
  );
  const total = sum(candidates, ([, weight]) => weight);
  const senses = rollup(
    candidates,
    (same) => sum(same, ([, weight]) => weight) / total,
    ([synset]) => synset,
  );
  const reached = (step: (synset: number) => number[]): Synsets => {
    const found: Synsets = new Map();
    for (const [synset, probability] of senses) {
      for (const other of new Set(step(synset))) found.set(other, (found.get(other) ?? 0) + probability);
    }
    return found;
  };
  const above = (synset: number, link: 'hypernym' | 'within', steps = Infinity): number[] =>
    [...lexicon.ancestors(synset, link)]
      .filter(([, distance]) => distance > 0 && distance <= steps)
      .map(([other]) => other);
  const lemmas = [...new Set(readings.map(({ lemma }) => lemma))];
  return {
    lemmas,
    derived: lemmas.flatMap((lemma) =>
      lexicon
        .linksOf(lemma)
        .filter(({ kind }) => kind !== 'base')
        .map((link) => link.lemma),
    ),
    senses,
    broader: reached((synset) => [...above(synset, 'hypernym'), ...headAdjectives(lexicon, synset)]),
    parents: reached((synset) => [...above(synset, 'hypernym', PARENT_STEPS), ...headAdjectives(lexicon, synset)]),
    opposite: reached((synset) =>
      [synset, ...headAdjectives(lexicon, synset)].flatMap((head) => lexicon.follow(head, 'antonym')),
    ),
    entailed: reached((synset) => lexicon.follow(synset, 'entails')),
    around: reached((synset) => above(synset, 'within')),
  };
}

/** Tagged counts are sparse, so each sense also gets a share that falls with its rank. */
function likelihoods(lexicon: Lexicon, senses: Sense[], usage: Usage): [synset: number, weight: number][] {
  const isPerson = ({ synset }: Sense): boolean => lexicon.category(synset) === CATEGORY.person;
  const isOfThing = senses.length > 0 && senses[0].count > 0 && !isPerson(senses[0]);
  const frequencies = senses.map(({ count }, rank) => count + 1 / (rank + 1));
  const total = sum(frequencies);
  return senses.map((sense, rank) => [
    sense.synset,
    (frequencies[rank] / Math.sqrt(total)) *
      (usage.wordClass === null || usage.wordClass === sense.wordClass ? 1 : OTHER_CLASS) *
      (usage.isName === sense.isName ? 1 : OTHER_CASE) *
      (isOfThing && isPerson(sense) && sense.count === 0 && !sense.isName ? FIGURATIVE : 1),
  ]);
}

/** Adjectives have no hypernyms, but cluster about a broader head that has an antonym: "huge" about "large". */
function headAdjectives(lexicon: Lexicon, synset: number): number[] {
  return lexicon.follow(synset, 'antonym').length > 0 ? [] : lexicon.follow(synset, 'similar');
}
