import { sum } from 'd3-array';
import type { GeneralityScore } from '../../generality/score';
import type { Arrow } from '../../protocol/labels';
import type { Alignment } from '../alignment';
import type { Difference } from '../analysis';
import { CANNOT_TELL, MIXED, type Call } from './call';
import { coverage, isMostlyShared } from './coverage';
import { FIRM, plainness, weigher } from './weights';

/** Sides that each have this share of their words in the other align well enough for every plain arrow to count. */
const WELL_ALIGNED = 0.5;
/** Otherwise, firm arrows both ways are `mixed` until one way weighs this many times the other. */
const OUTWEIGHS = 1.6;
/** What AISs adds to a close balance. */
const AISS_WEIGHTS = { H: 0.3, T: -0.3 };

/** The direction of a pair that has at least one up or down arrow. */
export function byBalance(alignment: Alignment, differences: Difference[], aiss: GeneralityScore | null): Call {
  const weightOf = weigher(alignment);
  const pointing = (way: Arrow | null): Difference[] => differences.filter(({ arrow }) => arrow === way);
  const [up, down, doubt] = (['up', 'down', null] as const).map((way) => sum(pointing(way), weightOf));
  if (up * down === 0 && doubt === 0) return { general: up > 0 ? 'H' : 'T', basis: 'arrows' };

  const firm = (way: Arrow): Difference[] => pointing(way).filter((difference) => weightOf(difference) >= FIRM);
  if (firm('up').length > 0 && firm('down').length > 0) {
    const isWellAligned = doubt === 0 && Math.min(coverage(alignment.t), coverage(alignment.h)) >= WELL_ALIGNED;
    const isPlain = isWellAligned && firm(up < down ? 'up' : 'down').some(plainness(alignment, differences));
    if (isPlain || Math.max(up, down) < OUTWEIGHS * Math.min(up, down)) return MIXED;
  }

  const lean = up - down + (aiss?.general ? AISS_WEIGHTS[aiss.general] : 0);
  const broader = lean > 0 ? alignment.h : alignment.t;
  if (Math.abs(lean) <= doubt || !isMostlyShared(broader, alignment.opposite(broader))) return CANNOT_TELL;
  return { general: lean > 0 ? 'H' : 'T', basis: Math.abs(up - down) > doubt ? 'balance' : 'aiss' };
}
