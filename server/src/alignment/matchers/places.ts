import { contrasting, graded, looseWords, type AlignedSentence, type Alignment, type Match } from '../alignment';
import { meaningOf, type Dictionary } from '../meaning';
import { pathsBetween } from '../relate';
import type { Resources } from '../resources';
import { wordSet } from '../function-words';
import { single } from '../sentence';
import { wordMeaning } from './terms';

const UNDER_A_ROOF = new Map([
  ['indoors', true],
  ['inside', true],
  ['outdoors', false],
  ['outside', false],
]);
const LOCATIVES = wordSet('in inside at on');
const BUILT_PLACES = ['building', 'room', 'housing', 'shop'];
const LIKELY = 0.3;
const LONGEST_PHRASE = 5;

/** "Outdoors" stands for a phrase of place, as a pronoun does for a noun: it covers "in a field", not "in a kitchen". */
export function matchPlaceAdverbs(alignment: Alignment, { lexicon, parser }: Resources): void {
  for (const side of [alignment.t, alignment.h]) {
    const other = alignment.opposite(side);
    const adverb = looseWords(side).find((i) => UNDER_A_ROOF.has(side.forms[i]));
    const place = adverb === undefined ? undefined : looseWords(other).find((i) => isPlacePhrase(other, i));
    if (!lexicon || adverb === undefined || place === undefined) continue;
    const agrees = isBuilt({ lexicon, parser }, other, place) === UNDER_A_ROOF.get(side.forms[adverb]);
    const match: Match = agrees
      ? graded(side === alignment.h, 'wordnet', 'pronoun')
      : contrasting('unrelated', 'wordnet');
    if (side === alignment.t) alignment.join(single(adverb), single(place), match);
    else alignment.join(single(place), single(adverb), match);
  }
}

/** The noun of a phrase of place that belongs to a verb. */
function isPlacePhrase({ chunks, forms, tokens, governors }: AlignedSentence, noun: number): boolean {
  let start = noun;
  while (chunks[start - 1] === noun && noun - start < LONGEST_PHRASE) start--;
  return (
    chunks[noun] === noun && LOCATIVES.has(forms[start - 1]) && (tokens[governors[noun]]?.tag.startsWith('VB') ?? false)
  );
}

function isBuilt(dictionary: Dictionary, side: AlignedSentence, noun: number): boolean {
  const meaning = wordMeaning(dictionary, side, noun);
  return BUILT_PLACES.some((form) => {
    const { same, hypernym } = pathsBetween(meaning, meaningOf(dictionary, { form, wordClass: 'noun', isName: false }));
    return Math.max(same, hypernym) > LIKELY;
  });
}
