// Natural logic: each difference between T and H, read under the polarity where it stands.
import { group } from 'd3-array';
import type { Difference } from '../../alignment/analysis';
import { describeDirection } from '../../alignment/direction/reasons';
import { describeDifference, quoteRange } from '../../alignment/wording';
import { effectOf, type Facts } from './facts';
import { diminishing, type Feature } from './feature';

type Test = (edit: Difference) => boolean;

const is =
  (...relations: Difference['relation'][]): Test =>
  ({ relation, arrow }) =>
    arrow === null && relations.includes(relation);
const isDownward: Test = ({ polarity }) => polarity.monotonicity === 'down';
const isGuessed: Test = ({ source }) => source === 'counts';
const keeps: Test = (edit) => effectOf(edit) === 'keeps';
const breaks: Test = (edit) => effectOf(edit) === 'breaks';
const isHarmless: Test = (edit) => keeps(edit) || edit.arrow === 'same';

/** Each difference counts for the first class that it fits. */
const CLASSES: [name: string, toward: Feature['toward'], Test][] = [
  ['amount-added', 'not', (edit) => edit.relation === 'quantifier' && breaks(edit)],
  ['narrowed-downward', 'entails', (edit) => keeps(edit) && isDownward(edit)],
  ['broadened-downward', 'not', (edit) => breaks(edit) && isDownward(edit)],
  ['changed-where-flat', 'not', (edit) => effectOf(edit) === 'flat'],
  ['probably-broader', 'either', (edit) => keeps(edit) && isGuessed(edit)],
  ['probably-narrower', 'not', (edit) => breaks(edit) && isGuessed(edit)],
  ['broader-word', 'entails', (edit) => keeps(edit) && edit.type !== 'dropped'],
  ['phrase-dropped', 'entails', keeps],
  ['narrower-word', 'not', (edit) => breaks(edit) && edit.type === 'replaced'],
  ['alternative-dropped', 'not', (edit) => breaks(edit) && edit.type === 'dropped'],
  ['phrase-added', 'not', breaks],
  ['antonym', 'not', is('antonym')],
  ['co-hyponym', 'not', is('co-hyponym')],
  ['unrelated-word', 'not', is('unrelated')],
  ['negation-added', 'not', (edit) => is('negation')(edit) && edit.type === 'added'],
  ['negation-dropped', 'not', is('negation')],
  ['roles-swapped', 'not', is('roles')],
  ['quantity-clash', 'not', is('number', 'date')],
  ['hedge-added', 'either', (edit) => is('modal')(edit) && edit.type === 'added'],
  ['hedge-dropped', 'not', is('modal')],
  ['quantifier-dropped', 'either', (edit) => is('quantifier')(edit) && edit.type === 'dropped'],
  ['quantifier-added', 'not', is('quantifier')],
  ['other-preposition', 'not', is('preposition')],
  ['reworded', 'entails', ({ relation }) => relation === 'synonym' || relation === 'derivation'],
];

const classOf = (edit: Difference): string => CLASSES.find(([, , fits]) => fits(edit))?.[0] ?? '';

const classified = new WeakMap<Facts, Map<string, Difference[]>>();

function editsOf(facts: Facts, name: string): Difference[] {
  const classes = classified.get(facts) ?? group(facts.differences, classOf);
  classified.set(facts, classes);
  return classes.get(name) ?? [];
}

function describe(facts: Facts, edits: Difference[]): string {
  const more = edits.length > 1 ? ` (and ${edits.length - 1} more)` : '';
  return describeDifference(facts, edits[0]) + describePolarity(facts, edits[0]) + more;
}

function describePolarity({ t, h }: Facts, edit: Difference): string {
  const { monotonicity, triggers } = edit.polarity;
  const trigger = triggers.at(-1);
  if (!trigger || monotonicity === 'up' || effectOf(edit) === null) return '';
  const under = `under ${quoteRange(edit.t ? t : h, trigger)}`;
  if (monotonicity === 'flat') return `, and ${under} neither a broader nor a narrower wording follows`;
  return keeps(edit) ? `, and ${under} a narrower wording follows` : `, but ${under} only a narrower wording follows`;
}

const proof: Feature = {
  name: 'every-edit-keeps-truth',
  toward: 'entails',
  find: ({ differences, missing, claims }) =>
    missing.length === 0 &&
    claims.every(({ stretch, isReversed }) => stretch < 2 && !isReversed) &&
    differences.every(isHarmless)
      ? {
          value: 1,
          reason: () => (differences.some(keeps) ? 'no difference makes H claim more than T' : 'T and H say the same'),
        }
      : null,
};

/** A minimal pair is taken not to entail unless every edit keeps H true: this is that proof, or where it fails. */
export function describeProof(facts: Facts): string {
  const harmful = facts.differences.find((edit) => !isHarmless(edit));
  if (harmful)
    return describe(
      facts,
      editsOf(facts, classOf(harmful)).filter((edit) => !isHarmless(edit)),
    );
  return proof.find(facts)?.reason() ?? 'H does not connect the shared words as T does';
}

/** Edits that keep H true do not make up for one that does not. */
const spoilt: Feature = {
  name: 'one-edit-breaks-truth',
  toward: 'not',
  find: (facts) => {
    const { differences } = facts;
    const isSpoilt = differences.some(keeps) && differences.some((edit) => breaks(edit) && edit.source === 'wordnet');
    return isSpoilt ? { value: 1, reason: () => describeProof(facts) } : null;
  },
};

const otherFact: Feature = {
  name: 'different-facts',
  toward: 'not',
  find: (facts) => (facts.general === 'neither' ? { value: 1, reason: () => describeDirection(facts) } : null),
};

export const EDIT_FEATURES: Feature[] = [
  proof,
  spoilt,
  otherFact,
  ...CLASSES.map(([name, toward]): Feature => ({
    name,
    toward,
    find(facts) {
      const edits = editsOf(facts, name);
      // Two edits that keep H true are no better a sign than one.
      const value = toward === 'entails' ? 1 : diminishing(edits.length);
      return edits.length === 0 ? null : { value, reason: () => describe(facts, edits) };
    },
  })),
];
