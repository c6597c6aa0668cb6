import { sum } from 'd3-array';
import type { GeneralityScore } from '../generality/score';
import type { Arrow } from '../protocol/labels';
import type { AlignedSentence, Alignment } from './alignment';
import type { Analysis, Difference } from './analysis';
import { LIGHT_WORDS } from './function-words';
import { tokensWith } from './sentence';
import { FIRM, plainness, weigher } from './weights';

type Call = Pick<Analysis, 'general' | 'basis'>;

const SAME: Call = { general: 'same', basis: 'arrows' };
const MIXED: Call = { general: 'mixed', basis: 'arrows' };
const CANNOT_TELL: Call = { general: null, basis: 'none' };
const DIFFERENT_FACTS: Call = { general: 'neither', basis: 'different-facts' };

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

/** Sides of which neither has this share of its words in the other are about different things. */
const RELATED = 0.4;
const RELATED_BY_FORMS = 0.15;
/** Firm arrows both ways are `mixed` until one way weighs this many times the other. */
const OUTWEIGHS = 1.6;
/** The same, where the lesser way is beyond doubt: two such arrows against one are still `mixed`. */
const OUTWEIGHS_PLAIN = 2.1;
/** What AISs adds to a close balance. */
const AISS_WEIGHT = 0.3;

/** Which side is worded more generally. Polarity plays no part. */
export function directionOf(alignment: Alignment, differences: Difference[], aiss: GeneralityScore | null): Call {
  if (alignment.t.forms.join(' ') === alignment.h.forms.join(' ')) return SAME;
  const has = (test: (relation: Difference['relation']) => boolean): boolean =>
    differences.some(({ arrow, relation }) => arrow === null && test(relation));
  if (has((relation) => CLASHES.has(relation))) return DIFFERENT_FACTS;
  const covered = Math.max(coverage(alignment.t), coverage(alignment.h));
  const hasFormsOnly = !isTagged(alignment);
  if (covered < (hasFormsOnly ? RELATED_BY_FORMS : RELATED))
    return hasFormsOnly && isBrief(alignment) ? CANNOT_TELL : DIFFERENT_FACTS;
  if (has((relation) => relation === 'modal')) return CANNOT_TELL;
  if (!differences.some(({ arrow }) => arrow === 'up' || arrow === 'down'))
    return has(() => true) || isReordered(alignment) ? CANNOT_TELL : SAME;
  const call = byBalance(alignment, differences, aiss);
  // Word forms alone miss too many links for the gaps between them to overrule the counts.
  return call === CANNOT_TELL && hasFormsOnly && aiss?.general ? { general: aiss.general, basis: 'aiss' } : call;
}

function byBalance(alignment: Alignment, differences: Difference[], aiss: GeneralityScore | null): Call {
  const weightOf = weigher(alignment);
  const pointing = (way: Arrow | null): Difference[] => differences.filter(({ arrow }) => arrow === way);
  const [up, down, doubt] = [
    sum(pointing('up'), weightOf),
    sum(pointing('down'), weightOf),
    sum(pointing(null), weightOf),
  ];
  const firm = (way: Arrow): Difference[] => pointing(way).filter((difference) => weightOf(difference) >= FIRM);
  if (firm('up').length > 0 && firm('down').length > 0) {
    const isPlain = doubt === 0 && firm(up < down ? 'up' : 'down').some(plainness(alignment, differences));
    if (Math.max(up, down) < (isPlain ? OUTWEIGHS_PLAIN : OUTWEIGHS) * Math.min(up, down)) return MIXED;
  }
  const isUnanimous = up * down === 0 && doubt === 0;
  const nudge = isUnanimous || !aiss?.general ? 0 : aiss.general === 'H' ? AISS_WEIGHT : -AISS_WEIGHT;
  const lean = up - down + nudge;
  const isGrounded = isUnanimous || isMostlyShared(lean > 0 ? alignment.h : alignment.t);
  if (Math.abs(lean) <= doubt || !isGrounded) return CANNOT_TELL;
  return {
    general: lean > 0 ? 'H' : 'T',
    basis: isUnanimous ? 'arrows' : Math.abs(up - down) > doubt ? 'balance' : 'aiss',
  };
}

/** Links that rest on a guess have a lower similarity than this. */
const SURE_LINK = 0.5;
const isShared = ({ links }: AlignedSentence, token: number): boolean => (links[token]?.similarity ?? 0) >= SURE_LINK;

/** The share of a side's content words that the other side has too. */
function coverage(side: AlignedSentence): number {
  const words = tokensWith(side, 'content');
  return words.length === 0 ? 0 : words.filter((i) => isShared(side, i)).length / words.length;
}

/** The more general side says little of its own: less than half, or just half if that is not its main verb. */
function isMostlyShared(side: AlignedSentence): boolean {
  const main = side.structure?.root.head ?? -1;
  const hasOwnVerb =
    side.roles[main] === 'content' && !isShared(side, main) && !LIGHT_WORDS.has(side.tokens[main].lemma);
  return hasOwnVerb ? coverage(side) > 0.5 : coverage(side) >= 0.5;
}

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
