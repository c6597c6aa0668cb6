import { sum } from 'd3-array';
import type { GeneralityScore } from '../generality/score';
import type { AlignedSentence, Alignment } from './alignment';
import type { Analysis, Difference } from './analysis';
import { indexesOf, tokensWith } from './sentence';

type Call = Pick<Analysis, 'general' | 'basis'>;

const CANNOT_TELL: Call = { general: null, basis: 'none' };
const DIFFERENT_FACTS: Call = { general: 'neither', basis: 'different-facts' };

const CONFLICTS = new Set<Difference['relation']>([
  'antonym',
  'co-hyponym',
  'negation',
  'roles',
  'number',
  'date',
  'entailment',
]);

/** Which side is worded more generally. Polarity plays no part. */
export function directionOf(alignment: Alignment, differences: Difference[], aiss: GeneralityScore | null): Call {
  const unordered = differences.filter(({ arrow }) => arrow === null);
  const covered = Math.max(coverage(alignment.t), coverage(alignment.h));
  if (covered < 0.4 || unordered.some(({ relation }) => CONFLICTS.has(relation))) return DIFFERENT_FACTS;
  if (unordered.some(({ relation }) => relation === 'unrelated' || relation === 'modal')) return CANNOT_TELL;
  const [up, down] = ['up', 'down'].map((arrow) =>
    sum(differences, (difference) => (difference.arrow === arrow ? weightOf(alignment, difference) : 0)),
  );
  if (up === 0 && down === 0) return unordered.length > 0 ? CANNOT_TELL : { general: 'same', basis: 'arrows' };
  if (Math.min(up, down) <= Math.max(up, down) / 3) return { general: up > down ? 'H' : 'T', basis: 'arrows' };
  if (covered < 0.7) return aiss?.general ? { general: aiss.general, basis: 'aiss' } : CANNOT_TELL;
  return { general: 'mixed', basis: 'arrows' };
}

/** The share of a side's content words that the other side supports. */
function coverage(side: AlignedSentence): number {
  const words = tokensWith(side, 'content');
  return words.length === 0 ? 0 : words.filter((i) => (side.links[i]?.similarity ?? 0) > 0).length / words.length;
}

function weightOf({ t, h }: Alignment, difference: Difference): number {
  if (difference.relation === 'quantifier') return 0.1;
  if (difference.type === 'replaced') return 1;
  const side = difference.t ? t : h;
  return indexesOf(difference[side.name]!).filter((i) => side.roles[i] === 'content').length;
}
