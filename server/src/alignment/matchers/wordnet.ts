import { isLoose, type AlignedSentence, type Alignment } from '../alignment';
import { pathsBetween, relate } from '../relate';
import { LIGHT_WORDS } from '../function-words';
import type { Dictionary } from '../meaning';
import type { Resources } from '../resources';
import { indefiniteAt } from '../sentence';
import { pairUp } from './pair-up';
import { NEAR_SLOT, SAME_SLOT, slotScorer } from './slots';
import { termsOf, wordMeaning } from './terms';

/** A relation between likely senses holds anywhere. The surer the slot, the rarer the senses may be. */
const neededAt = (slot: number): number => (slot >= SAME_SLOT ? 0.008 : slot >= NEAR_SLOT ? 0.2 : 0.35);

/** Common verbs have so many senses that some rare one joins nearly any two. */
const LEAST_FOR_VERBS = 0.04;
const LEAST_FOR_LIGHT_VERBS = 0.1;

/** Links synonyms, broader and narrower words, antonyms and words of one root, whether single or multiword. */
export function matchByWordNet(alignment: Alignment, { lexicon, parser }: Resources): void {
  const { t, h } = alignment;
  if (!lexicon || ![t, h].every(hasTerms)) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, termsOf({ lexicon, parser }, t), termsOf({ lexicon, parser }, h), (a, b) => {
    const reading = relate(a.meaning, b.meaning);
    if (!reading) return null;
    const place = slot(a, b);
    const verbs = [t.tokens[a.from], h.tokens[b.from]].filter(({ wordClass }) => wordClass === 'verb');
    const leastForVerbs = verbs.some(({ lemma }) => LIGHT_WORDS.has(lemma)) ? LEAST_FOR_LIGHT_VERBS : LEAST_FOR_VERBS;
    if (reading.confidence < Math.max(neededAt(place), verbs.length === 2 ? leastForVerbs : 0)) return null;
    // Opposites far apart contradict nothing, and "something" is above every noun of the other side.
    const needsPlace = reading.match.similarity === 0 || isVague(t, a.from) || isVague(h, b.from);
    if (needsPlace && place < NEAR_SLOT) return null;
    const extraWords = a.to - a.from + (b.to - b.from) - 2;
    return { match: reading.match, score: reading.confidence + place / 2 + extraWords / 2 };
  });
  takeInTraits(alignment, { lexicon, parser });
}

const hasTerms = (side: AlignedSentence): boolean =>
  side.roles.some((role, i) => role === 'amount' || isLoose(side, i));

const isVague = ({ forms, roles }: AlignedSentence, token: number): boolean =>
  roles[token] === 'amount' || (indefiniteAt(forms, token) ?? 'person') !== 'person';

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
