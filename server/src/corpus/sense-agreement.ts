import { goldLabel, votesOn } from '../format/labels';
import type { Pair } from '../format/pair';
import { nominalAlpha, type Alpha } from './alpha';
import { holdsIn, type Sense } from './senses';

export type SenseAgreement = Record<Sense, Alpha & { pairs: number; annotators: string[] }>;

/** On whether a pair is an entailment by generality, from each person's own votes and, failing those, the gold `entails`. */
export function senseAgreement(
  pairs: readonly Pair[],
  machines: ReadonlySet<string>,
  { latest = false } = {},
): SenseAgreement {
  const answers = pairs.map((pair) => {
    const general = [...votesOn(pair, 'general', { first: !latest })].filter(([who]) => !machines.has(who));
    if (general.length < 2) return [];
    const [entails, kind] = (['entails', 'kind'] as const).map((label) => votesOn(pair, label, { first: !latest }));
    return general.map(([who, value]) => ({
      who,
      entails: entails.get(who) ?? goldLabel(pair, 'entails'),
      general: value,
      kind: kind.get(who),
    }));
  });
  const on = (sense: Sense): SenseAgreement[Sense] => {
    // Otherwise only the pairs that fail on another label would be compared.
    const isAsked = answers.some((each) =>
      each.some((labels) => (sense === 'strict' ? labels.kind : labels.entails) !== undefined),
    );
    const units = answers
      .map((each) => each.filter((labels) => isAsked && holdsIn(sense, labels) !== null))
      .filter(({ length }) => length > 1);
    const alpha = nominalAlpha(units.map((each) => each.map((labels) => String(holdsIn(sense, labels)))));
    return { ...alpha, pairs: units.length, annotators: [...new Set(units.flat().map(({ who }) => who))].sort() };
  };
  return { broad: on('broad'), strict: on('strict') };
}
