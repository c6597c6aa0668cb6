import { isLoose, looseWords, type Alignment } from '../alignment';
import { pathsBetween, relate } from '../relate';
import type { Dictionary } from '../meaning';
import type { Resources } from '../resources';
import { pairUp } from './pair-up';
import { SAME_SLOT, slotScorer } from './slots';
import { termsOf, wordMeaning } from './terms';

/** A relation between likely senses holds anywhere. The surer the slot, the rarer the senses may be. */
const neededConfidence = (slot: number): number => (slot >= SAME_SLOT ? 0.008 : slot >= 1 ? 0.12 : 0.3);

/** Common verbs have so many senses that some rare one joins nearly any two. */
const LEAST_FOR_VERBS = 0.06;

/** Links synonyms, broader and narrower words, antonyms and words of one root, whether single or multiword. */
export function matchByWordNet(alignment: Alignment, { lexicon, parser }: Resources): void {
  const { t, h } = alignment;
  if (!lexicon || looseWords(t).length === 0 || looseWords(h).length === 0) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, termsOf({ lexicon, parser }, t), termsOf({ lexicon, parser }, h), (a, b) => {
    const reading = relate(a.meaning, b.meaning);
    if (!reading) return null;
    const place = slot(a, b);
    const areVerbs = t.tokens[a.from].wordClass === 'verb' && h.tokens[b.from].wordClass === 'verb';
    const needed = Math.max(neededConfidence(place), areVerbs ? LEAST_FOR_VERBS : 0);
    if (reading.confidence < needed || (reading.match.similarity === 0 && place < 1)) return null;
    const extraWords = a.to - a.from + (b.to - b.from) - 2;
    return { match: reading.match, score: reading.confidence + place / 2 + extraWords / 2 };
  });
  takeInTraits(alignment, { lexicon, parser });
}

const LIKELY_TRAIT = 0.2;

/** "Young child" adds nothing to "toddler", whose definition has "young". */
function takeInTraits(alignment: Alignment, dictionary: Dictionary): void {
  const { t, h } = alignment;
  for (const link of alignment.links.filter(({ relation }) => relation === 'hypernym' || relation === 'hyponym')) {
    const [narrow, broad] = link.arrow === 'up' ? [t, h] : [h, t];
    const defined = wordMeaning(dictionary, narrow, link[narrow.name].to - 1);
    const { from, to } = link[broad.name];
    const isTrait = (i: number): boolean =>
      isLoose(broad, i) && pathsBetween(defined, wordMeaning(dictionary, broad, i)).trait >= LIKELY_TRAIT;
    const widened = { ...link, [broad.name]: { from: from - Number(isTrait(from - 1)), to: to + Number(isTrait(to)) } };
    alignment.join(widened.t, widened.h, link);
  }
}
