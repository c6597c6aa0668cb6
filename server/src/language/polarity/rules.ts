// The kinds of operator, each a function from where it stands to what it does there.
import type { Monotonicity, TokenRange } from '../text';
import {
  complement,
  following,
  nounPhraseOf,
  nuclearScope,
  restrictor,
  subject,
  tagAt,
  wordAt,
  type Site,
} from './scope';

export interface Effect extends TokenRange {
  monotonicity: Monotonicity;
}

/** Null where the words are not this operator after all. `isLicensed`: an earlier operator has them in its scope. */
export type Rule = (site: Site, isLicensed: boolean) => Effect[] | null;

type Test = (site: Site) => boolean;

export const over = (monotonicity: Monotonicity, ranges: readonly TokenRange[]): Effect[] =>
  monotonicity === 'up' ? [] : ranges.map(({ from, to }) => ({ from, to, monotonicity }));

export const when =
  (test: Test, rule: Rule): Rule =>
  (site, isLicensed) =>
    test(site) ? rule(site, isLicensed) : null;

/** Tests a neighbour's word and its tag against a pattern, either of which may match. */
function neighbour(pattern: string, indexOf: (site: Site) => number): Test {
  const whole = new RegExp(`^(?:${pattern})$`);
  return (site) => whole.test(wordAt(site, indexOf(site))) || whole.test(tagAt(site, indexOf(site)));
}

export const before = (pattern: string): Test => neighbour(pattern, ({ to }) => to);
export const after = (pattern: string): Test => neighbour(pattern, ({ from }) => from - 1);
export const being = (pattern: string): Test => neighbour(pattern, ({ to }) => to - 1);

/** Set phrases that hold an operator's word and do nothing. */
export const inert: Rule = () => [];

export const negation: Rule = (site) => over('down', [following(site)]);

export const introducing =
  (monotonicity: Monotonicity): Rule =>
  (site) =>
    over(monotonicity, [complement(site)]);

/** A generalised quantifier (Barwise and Cooper, 1981), by its monotonicity in each argument. */
export const determiner =
  (first: Monotonicity, second: Monotonicity): Rule =>
  (site) => {
    const phrase = nounPhraseOf(site);
    if (!phrase) return second === 'up' ? [] : over(second, [following(site)]);
    return [...over(first, [restrictor(site, phrase)]), ...over(second, nuclearScope(site, phrase))];
  };

/** "Not all dogs bark": the negation takes in both arguments of the determiner after it. */
export const negatedDeterminer: Rule = (site, isLicensed) => {
  const inner = { ...site, from: site.to, to: site.to + 1 };
  const effects = determiner('down', 'down')(inner, isLicensed) ?? [];
  return [...over('down', [inner]), ...effects];
};

/** Under a downward operator such a word only echoes it. Elsewhere it acts by itself, or shows one that we do not know. */
export const polarityItem =
  (rule: Rule): Rule =>
  (site, isLicensed) =>
    isLicensed || wordAt(site, site.sentence.to - 1) === '?' ? [] : rule(site, isLicensed);

const isPassive = (site: Site): boolean =>
  tagAt(site, site.to - 1) === 'VBN' &&
  site.tokens.slice(Math.max(site.sentence.from, site.from - 3), site.from).some(({ lemma }) => lemma === 'be');

const hasComplement = before('to|from|that|of');

/** "They ban smoking", "he is banned from smoking" and "smoking is banned" are all downward in "smoking". */
export const downwardVerb: Rule = (site, isLicensed) => {
  if (!being('VB.?')(site) || after('DT|PRP\\$')(site)) return null;
  if (!isPassive(site) || hasComplement(site)) return negation(site, isLicensed);
  return [...over('down', subject(site)), ...(before('by')(site) ? [] : over('down', [following(site)]))];
};

export const downwardAdjective: Rule = (site, isLicensed) => {
  if (before('to|that|of|for|PRP')(site)) return negation(site, isLicensed);
  return before('NN.*|JJ')(site) ? null : over('down', subject(site));
};

const TOO_REACH = 5;

/** "Too tired to walk". */
export const excess: Rule = (site) => {
  const offset = site.tokens
    .slice(site.to, Math.min(site.to + TOO_REACH, site.sentence.to))
    .findIndex(({ tag }) => tag === 'TO');
  const to = site.to + offset + 1;
  return offset < 0 ? null : over('down', [following({ ...site, from: to - 1, to })]);
};

/** "The dogs all bark". */
export const floatingUniversal: Rule = (site) => {
  let phrase = site.leaves[site.from - 1];
  while (phrase.parent && phrase.parent.to <= site.to && phrase.parent !== site.sentence) phrase = phrase.parent;
  return over('down', [{ from: phrase.from, to: site.from }]);
};

/** "When it rains, …" states a rule; "when it rained" tells of one time. */
export function isHabitual(site: Site): boolean {
  const { from, to } = complement(site);
  const verb = site.tokens.slice(from, to).find(({ tag }) => /^(VB[DPZ]|MD)$/.test(tag));
  return verb?.tag === 'VBP' || verb?.tag === 'VBZ';
}
