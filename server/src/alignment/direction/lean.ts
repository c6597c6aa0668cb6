import { sum } from 'd3-array';
import type { AlignedSentence, Alignment } from '../alignment';
import type { Difference } from '../analysis';
import { tokensWith } from '../sentence';
import { isShared } from './coverage';

// Rounded from a logistic regression on one-way entailments. A verb tells least: a rewording often needs one more.
const ARROW = { verb: 0.625, other: 2.25 };
const OWN_WORD = { noun: 0.5, verb: -0.5, adjective: 1.375, adverb: 1.375 };
const PER_IDF = 0.25;

/** The log-odds that H is the more general side, given that one of them is. */
export function leanOf({ t, h }: Alignment, differences: Difference[]): number {
  const graded = (way: string): number =>
    sum(differences, (difference) => {
      if (difference.type !== 'replaced' || difference.arrow !== way || difference.source === 'counts') return 0;
      const isVerbal = [t, h].some((side) => side.tokens[difference[side.name]!.from].wordClass === 'verb');
      return isVerbal ? ARROW.verb : ARROW.other;
    });
  return graded('up') - graded('down') + (ownContent(t) - ownContent(h));
}

/** How much a side says that the other does not. Rare words say more. */
function ownContent(side: AlignedSentence): number {
  const own = tokensWith(side, 'content').filter((i) => !isShared(side, i));
  return sum(own, (i) => PER_IDF * side.weights[i] + OWN_WORD[side.tokens[i].wordClass ?? 'noun']);
}
