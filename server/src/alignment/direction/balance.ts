import type { Arrow } from '../../protocol/labels';
import type { Alignment } from '../alignment';
import type { Difference } from '../analysis';
import { CANNOT_TELL, MIXED, type Call } from './call';
import { coverage, isMostlyShared } from './coverage';
import { leanOf } from './lean';
import { firmness, plainness } from './firmness';

/** Sides that each have this share of their words in the other align well enough for every plain arrow to count. */
const WELL_ALIGNED = 0.6;
/** Short of these log-odds, firm arrows both ways are `mixed`, and any other pair is too close to call. */
const OUTWEIGHS = 0.75;
const LEAST_LEAN = 0.125;

/** The direction of a pair that has at least one up or down arrow. */
export function byBalance(alignment: Alignment, differences: Difference[]): Call {
  const isFirm = firmness(alignment);
  const pointing = (way: Arrow): Difference[] => differences.filter(({ arrow }) => arrow === way);
  const [up, down] = [pointing('up').length, pointing('down').length];
  const isDoubtful = differences.some(({ relation }) => relation === 'unrelated');
  if (up * down === 0 && !isDoubtful) return { general: up > 0 ? 'H' : 'T', basis: 'arrows' };

  const lean = leanOf(alignment, differences);
  const firm = (way: Arrow): Difference[] => pointing(way).filter(isFirm);
  if (firm('up').length > 0 && firm('down').length > 0) {
    const isWellAligned = !isDoubtful && Math.min(coverage(alignment.t), coverage(alignment.h)) >= WELL_ALIGNED;
    const isPlain = isWellAligned && firm(lean < 0 ? 'up' : 'down').some(plainness(alignment, differences));
    if (isPlain || Math.abs(lean) < OUTWEIGHS) return MIXED;
  }

  const broader = lean > 0 ? alignment.h : alignment.t;
  // A rarer word is not thereby a narrower one, so some arrow must point the same way.
  const hasArrow = (lean > 0 ? up : down) > 0;
  if (!hasArrow || Math.abs(lean) < LEAST_LEAN || !isMostlyShared(broader)) return CANNOT_TELL;
  return { general: lean > 0 ? 'H' : 'T', basis: 'balance' };
}
