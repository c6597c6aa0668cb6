import { Alignment } from './alignment';
import { matchAcronyms, matchNames } from './matchers/names';
import type { Matcher } from './matchers/pair-up';
import { matchPlaceAdverbs } from './matchers/places';
import { matchQuantities } from './matchers/quantities';
import { matchReplacements } from './matchers/replacements';
import { matchSameForms, matchSameLemmas } from './matchers/same-words';
import { matchWordShapes } from './matchers/word-shapes';
import { matchByWordNet } from './matchers/wordnet';
import type { Resources } from './resources';
import type { Sentence } from './sentence';

/** The surest come first, and their links tell the later ones which words stand in the same place. */
const MATCHERS: Matcher[] = [
  matchSameLemmas,
  matchQuantities,
  matchSameForms,
  matchAcronyms,
  matchWordShapes,
  matchByWordNet,
  matchNames,
  matchPlaceAdverbs,
  matchReplacements,
];

export function align(t: Sentence, h: Sentence, resources: Resources): Alignment {
  const alignment = new Alignment(t, h);
  for (const match of MATCHERS) match(alignment, resources);
  return alignment;
}
