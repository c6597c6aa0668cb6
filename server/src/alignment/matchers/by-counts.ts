import type { CountIndex } from '../../language/counts/count-index';
import { graded, type Match } from '../alignment';

/** Counts order two words only if one is this many times commoner, and they meet this much oftener than by chance. */
const COMMONER = 3;
const ABOVE_CHANCE = 4;
/** The share of the narrower word's documents that hold the broader too. */
const LEAST_SHARE = 0.15;
/** WordNet would most often know if one of two words that it lists were above the other. */
const LEAST_SHARE_IF_LISTED = 0.5;
/** A word in so few documents may well meet no other. If no lexicon has it, a far commoner word counts as broader. */
const TOO_RARE = 6;
const FAR_COMMONER = 6;

/** After Sanderson and Croft: a broader word is in many of the documents of a narrower one, and in far more besides. */
export function byCounts(t: string, h: string, index: CountIndex, isUnlisted: boolean): Match | null {
  const counts = { t: index.frequency(t), h: index.frequency(h), both: index.jointFrequency(t, h) };
  const [rarer, commoner] = [Math.min(counts.t, counts.h), Math.max(counts.t, counts.h)];
  const share = counts.both / Math.max(1, rarer);
  const isBroader =
    commoner >= COMMONER * rarer &&
    share >= Math.max(isUnlisted ? LEAST_SHARE : LEAST_SHARE_IF_LISTED, (ABOVE_CHANCE * commoner) / index.documents);
  const isRarity = isUnlisted && rarer <= TOO_RARE && commoner >= FAR_COMMONER * Math.max(rarer, 2);
  return isBroader || isRarity
    ? { ...graded(counts.h > counts.t, 'counts', 'associated'), similarity: 0.3, counts }
    : null;
}
