import type { GeneralityScore } from '../../generality/score';
import type { Alignment } from '../alignment';
import type { Difference } from '../analysis';
import { tokensWith } from '../sentence';
import { byBalance } from './balance';
import { CANNOT_TELL, DIFFERENT_FACTS, SAME, type Call } from './call';
import { coverage } from './coverage';

/** Without an arrow, each of these makes H another fact than T. */
const CLASHES = new Set<Difference['relation']>([
  'antonym',
  'co-hyponym',
  'negation',
  'roles',
  'number',
  'date',
  'entailment',
]);

export const isClash = ({ arrow, relation }: Difference): boolean => arrow === null && CLASHES.has(relation);

/** Sides of which neither has this share of its words in the other are about different things. */
const RELATED = 0.4;
const RELATED_BY_FORMS = 0.15;

/** Which side is worded more generally. Polarity plays no part. */
export function directionOf(alignment: Alignment, differences: Difference[], aiss: GeneralityScore | null): Call {
  const { t, h } = alignment;
  if (t.forms.join(' ') === h.forms.join(' ')) return SAME;
  const unordered = differences.filter(({ arrow }) => arrow === null).map(({ relation }) => relation);
  if (differences.some(isClash)) return DIFFERENT_FACTS;

  const hasFormsOnly = !isTagged(alignment);
  if (Math.max(coverage(t), coverage(h)) < (hasFormsOnly ? RELATED_BY_FORMS : RELATED)) {
    return hasFormsOnly && isBrief(alignment) ? CANNOT_TELL : DIFFERENT_FACTS;
  }
  if (unordered.includes('modal')) return CANNOT_TELL;
  if (!differences.some(({ arrow }) => arrow === 'up' || arrow === 'down')) {
    if (isReordered(alignment)) return CANNOT_TELL;
    if (unordered.length === 0) return SAME;
    // Without a tagger there is no WordNet either, so "unrelated" says only that nothing is known of the two words.
    return unordered.join() === 'unrelated' && hasNoTags(alignment) ? byAiss(aiss) : CANNOT_TELL;
  }

  const call = byBalance(alignment, differences);
  // Word forms alone miss too many links for the gaps between them to overrule the counts.
  return call === CANNOT_TELL && hasFormsOnly ? byAiss(aiss) : call;
}

const byAiss = (aiss: GeneralityScore | null): Call =>
  aiss?.general ? { general: aiss.general, basis: 'aiss' } : CANNOT_TELL;

const hasNoTags = ({ t, h }: Alignment): boolean => [t, h].every(({ tokens }) => tokens.every(({ tag }) => tag === ''));

const isTagged = ({ t, h }: Alignment): boolean =>
  [t, h].every(({ tokens }) => tokens.some(({ wordClass }) => wordClass !== null));

/** So few words may all be replaced in a paraphrase. */
const isBrief = ({ t, h }: Alignment): boolean => [t, h].some((side) => tokensWith(side, 'content').length <= 2);

/**
 * The same words in another order may be a paraphrase or a swap of roles. With trees it is a swap that the roles of
 * verbs do not show ("A is taller than B") only if the function words have stayed in place.
 */
function isReordered({ t, h, links }: Alignment): boolean {
  const mayBeSwap = !t.structure || !h.structure || t.roles.join() === h.roles.join();
  const heads = links.filter((link) => t.chunks[link.t.to - 1] === link.t.to - 1);
  return mayBeSwap && heads.some((link, i) => i > 0 && link.t.from < heads[i - 1].t.from);
}
