import { looseWords, type Alignment } from '../alignment';
import { relate } from '../relate';
import type { Resources } from '../resources';
import { pairUp } from './pair-up';
import { SAME_SLOT, slotScorer } from './slots';
import { termsOf } from './terms';

/** A relation between likely senses holds anywhere. The surer the slot, the rarer the senses may be. */
const neededConfidence = (slot: number): number => (slot >= SAME_SLOT ? 0.03 : slot >= 1 ? 0.12 : 0.3);

/** Links synonyms, broader and narrower words, antonyms and words of one root, whether single or multiword. */
export function matchByWordNet(alignment: Alignment, { lexicon }: Resources): void {
  const { t, h } = alignment;
  if (!lexicon || looseWords(t).length === 0 || looseWords(h).length === 0) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, termsOf(lexicon, t), termsOf(lexicon, h), (a, b) => {
    const reading = relate(a.meaning, b.meaning);
    if (!reading) return null;
    const place = slot(a, b);
    if (reading.confidence < neededConfidence(place) || (reading.match.similarity === 0 && place < 1)) return null;
    const extraWords = a.to - a.from + (b.to - b.from) - 2;
    return { match: reading.match, score: reading.confidence + place / 2 + extraWords / 2 };
  });
}
