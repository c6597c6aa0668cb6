// The kinds of operator, each a function from where it stands to what it does there.
import type { Monotonicity, TokenRange } from '../text';
import { bareSubject, complement, following } from './clause-scope';
import { argumentsOf } from './quantifier-scope';
import { after, before, being, both, firstWhere, matching, not, tokenAt, wordAt, type Site, type Test } from './site';

export interface Effect extends TokenRange {
  monotonicity: Monotonicity;
}

/** Null where the words are not this operator after all. `isLicensed`: an earlier operator has them in its scope. */
export type Rule = (site: Site, isLicensed: boolean) => Effect[] | null;

export const over = (monotonicity: Monotonicity, ...ranges: TokenRange[]): Effect[] =>
  monotonicity === 'up' ? [] : ranges.map(({ from, to }) => ({ from, to, monotonicity }));

export const when =
  (test: Test, rule: Rule): Rule =>
  (site, isLicensed) =>
    test(site) ? rule(site, isLicensed) : null;

/** Set phrases that hold an operator's word and do nothing. */
export const inert: Rule = () => [];

export const negation = (site: Site): Effect[] => over('down', following(site));

export const introducing =
  (monotonicity: Monotonicity): Rule =>
  (site) =>
    over(monotonicity, complement(site));

/** A generalised quantifier (Barwise and Cooper, 1981), by its monotonicity in each argument. */
export const determiner =
  (first: Monotonicity, second: Monotonicity) =>
  (site: Site): Effect[] => {
    const found = argumentsOf(site);
    if (!found) return over(second, following(site));
    return [...over(first, found.restrictor), ...over(second, ...found.scope)];
  };

/** "Not all dogs bark": the negation takes in the determiner after it, and both of its arguments. */
export const negatedDeterminer: Rule = (site) => {
  const inner = { ...site, from: site.to, to: site.to + 1 };
  return [...over('down', inner), ...determiner('down', 'down')(inner)];
};

/** Under another operator or in a question, such a word only echoes it. Elsewhere it follows `rule`. */
export const polarityItem =
  (rule: Rule): Rule =>
  (site, isLicensed) =>
    isLicensed || wordAt(site, site.sentence.to - 1) === '?' ? [] : rule(site, isLicensed);

const isVerb = both(being('VB.?'), not(after('DT|PRP\\$')));
const hasOwnComplement = before('to|from|that|of');
const hasAgent = before('by');
const isPassive = both(being('VBN'), (site) => [1, 2, 3].some((i) => tokenAt(site, site.from - i)?.lemma === 'be'));

/** "They ban smoking", "he is banned from smoking" and "smoking is banned" are all downward in "smoking". */
export const downwardVerb: Rule = when(isVerb, (site) => {
  if (!isPassive(site) || hasOwnComplement(site)) return negation(site);
  return [...over('down', ...bareSubject(site)), ...(hasAgent(site) ? [] : negation(site))];
});

const takesClause = before('to|that|of|for|PRP');

export const downwardAdjective: Rule = when(not(before('NN.*|JJ')), (site) =>
  takesClause(site) ? negation(site) : over('down', ...bareSubject(site)),
);

const NEAR = 6;

/** The index of a word shortly after the operator that passes a test, or -1. */
function nearby(site: Site, test: (site: Site, index: number) => boolean): number {
  const index = firstWhere(site, { from: site.to, to: site.to + NEAR }, test);
  return index < site.to + NEAR ? index : -1;
}

const isInfinitiveMarker = matching('TO');

/** "Too tired to walk". */
export const excess: Rule = (site) => {
  const marker = nearby(site, isInfinitiveMarker);
  return marker < 0 ? null : negation({ ...site, from: marker, to: marker + 1 });
};

/** "Stop him from leaving". */
export const isFromDoing: Test = (site) =>
  nearby(site, (_, index) => wordAt(site, index) === 'from' && tokenAt(site, index + 1)?.tag === 'VBG') >= 0;

/** "The dogs all bark". */
export const floatingUniversal: Rule = (site) => {
  let phrase = site.leaves[site.from - 1];
  while (phrase.parent && phrase.parent.to <= site.to && phrase.parent !== site.sentence) phrase = phrase.parent;
  return over('down', { from: phrase.from, to: site.from });
};
