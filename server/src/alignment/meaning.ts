import { LRUCache } from 'lru-cache';
import { WORD_CLASSES, type WordClass } from '../language/text';
import { CATEGORY, type SynsetLink } from '../language/wordnet/layout';
import type { Lexicon, Sense, WordLink } from '../language/wordnet/lexicon';
import type { Resources } from './resources';
import { LONGEST_WORD } from './sentence';

/** A word or phrase as a sentence uses it. */
export interface Usage {
  /** In lower case. */
  form: string;
  wordClass: WordClass | null;
  isName: boolean;
}

/**
 * How a sense leads to a synset. `same` is the sense itself, a `parent` is a hypernym within two steps, and "French"
 * `pertains` to France.
 */
export type Path = Exclude<SynsetLink, 'similar' | 'variant'> | 'same' | 'parent' | 'pertains';

/** For each path, the probability that a word is meant in a sense from which it leads to a given synset. */
export type Paths = Record<Path, number>;

export const noPaths = (): Paths => ({
  same: 0,
  hypernym: 0,
  parent: 0,
  antonym: 0,
  entails: 0,
  within: 0,
  genus: 0,
  trait: 0,
  pertains: 0,
});

/** All that WordNet says of a usage, weighed by how likely each of its senses is. */
export interface Meaning {
  lemmas: string[];
  /** Words of the same root. */
  derived: string[];
  senses: { synset: number; probability: number }[];
  reached: Map<number, Paths>;
}

/** WordNet, and the parser whose morphology finds the lemmas to look up in it. */
export type Dictionary = Required<Pick<Resources, 'lexicon'>> & Pick<Resources, 'parser'>;

/** How much less likely a sense is if the tagger gave another word class, or if the capital does not fit. */
const OTHER_CLASS = 0.05;
const OTHER_CASE = 0.05;
/** Nearly any noun can be said of a person ("dog", "star"), and is seldom meant so. */
const FIGURATIVE = 0.001;
const NEGLIGIBLE = 0.0005;
const PARENT_STEPS = 2;

const CACHED_MEANINGS = 8000;
const caches = new WeakMap<Lexicon, LRUCache<string, Meaning>>();

export function meaningOf(dictionary: Dictionary, usage: Usage): Meaning {
  if (usage.form.length > LONGEST_WORD) return { lemmas: [], derived: [], senses: [], reached: new Map() };
  const cache = caches.get(dictionary.lexicon) ?? new LRUCache<string, Meaning>({ max: CACHED_MEANINGS });
  const key = `${usage.form}\n${usage.wordClass} ${usage.isName} ${Boolean(dictionary.parser)}`;
  let meaning = cache.get(key);
  if (!meaning) {
    // A slice would keep the whole of its source text alive.
    const ownKey = structuredClone(key);
    meaning = lookUp(dictionary, { ...usage, form: ownKey.slice(0, usage.form.length) });
    caches.set(dictionary.lexicon, cache.set(ownKey, meaning));
  }
  return meaning;
}

function lookUp(dictionary: Dictionary, usage: Usage): Meaning {
  const { lexicon } = dictionary;
  const readings = readingsOf(dictionary, usage.form);
  const weights = new Map<number, number>();
  let total = 0;
  for (const { senses } of readings) {
    likelihoods(lexicon, senses, usage).forEach((weight, rank) => {
      const sense = senses[rank];
      // An informal word in common use says no more than the plain one; for rare slang, WordNet's order stands.
      const [synset = sense.synset] = sense.count > 0 ? lexicon.follow(sense.synset, 'variant') : [];
      weights.set(synset, (weights.get(synset) ?? 0) + weight);
      total += weight;
    });
  }
  const senses = Array.from(weights, ([synset, weight]) => ({ synset, probability: weight / total })).filter(
    ({ probability }) => probability > NEGLIGIBLE,
  );
  const lemmas = [...new Set(readings.map(({ lemma }) => lemma))];
  const links = lemmas.flatMap((lemma) => lexicon.linksOf(lemma));
  return {
    lemmas,
    derived: links.map(({ lemma }) => lemma),
    senses,
    reached: reachedFrom(lexicon, senses, usage.isName ? links : []),
  };
}

function reachedFrom(lexicon: Lexicon, senses: Meaning['senses'], nameLinks: WordLink[]): Meaning['reached'] {
  const reached = new Map<number, Paths>();
  const add = (path: Path, synset: number, probability: number): void => {
    const paths = reached.get(synset) ?? noPaths();
    paths[path] += probability;
    reached.set(synset, paths);
  };
  for (const { synset, probability } of senses)
    visitPaths(lexicon, synset, (path, other) => add(path, other, probability));
  for (const { kind, to, lemma } of nameLinks) {
    const named =
      kind === 'pertainym' && to === 'noun' ? lexicon.senses(lemma).find(({ isName }) => isName) : undefined;
    if (named) add('pertains', named.synset, 1);
  }
  return reached;
}

/** The tagger may be wrong, so a form is read as itself and as an inflection, in every word class. */
function readingsOf({ lexicon, parser }: Dictionary, form: string): { lemma: string; senses: Sense[] }[] {
  const own = lexicon.senses(form);
  return WORD_CLASSES.flatMap((wordClass) => {
    const ofClass = (senses: Sense[]): Sense[] => senses.filter((sense) => sense.wordClass === wordClass);
    // WordNet knows "people" only as a group.
    const stem = form === 'people' ? 'person' : parser?.vocabulary.morphology.stem(form, wordClass);
    const readings = [{ lemma: form, senses: ofClass(own) }];
    if (stem !== undefined && stem !== form) readings.push({ lemma: stem, senses: ofClass(lexicon.senses(stem)) });
    return readings.filter(({ senses }) => senses.length > 0);
  });
}

/** Tagged counts are sparse, so each sense also gets a share that falls with its rank. */
function likelihoods(lexicon: Lexicon, senses: Sense[], usage: Usage): number[] {
  const isPerson = ({ synset }: Sense): boolean => lexicon.category(synset) === CATEGORY.person;
  const isOfThing = senses[0].count > 0 && !isPerson(senses[0]);
  const frequencies = senses.map(({ count }, rank) => count + 1 / (rank + 1));
  const total = frequencies.reduce((all, frequency) => all + frequency);
  return senses.map(
    (sense, rank) =>
      (frequencies[rank] / Math.sqrt(total)) *
      (usage.wordClass === null || usage.wordClass === sense.wordClass ? 1 : OTHER_CLASS) *
      (usage.isName === sense.isName ? 1 : OTHER_CASE) *
      (isOfThing && isPerson(sense) && sense.count === 0 && !sense.isName ? FIGURATIVE : 1),
  );
}

function visitPaths(lexicon: Lexicon, synset: number, visit: (path: Path, other: number) => void): void {
  visit('same', synset);
  lexicon.ancestors(synset).forEach((distance, above) => {
    if (distance > 0) visit('hypernym', above);
    if (distance > 0 && distance <= PARENT_STEPS) visit('parent', above);
  });
  lexicon.visitLinks(synset, (link, other) => {
    if (link === 'within') for (const place of lexicon.ancestors(other, link).keys()) visit(link, place);
    else if (link === 'similar') visitHeadAdjective(lexicon, synset, other, visit);
    else if (link !== 'hypernym' && link !== 'variant') visit(link, other);
  });
}

/** Adjectives have no hypernyms, but cluster about a broader head that has an antonym: "huge" about "large". */
function visitHeadAdjective(
  lexicon: Lexicon,
  synset: number,
  head: number,
  visit: (path: Path, other: number) => void,
): void {
  if (lexicon.follow(synset, 'antonym').length > 0) return;
  visit('hypernym', head);
  visit('parent', head);
  for (const opposite of lexicon.follow(head, 'antonym')) visit('antonym', opposite);
}
