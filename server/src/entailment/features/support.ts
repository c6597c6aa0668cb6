// How much of H's wording T supports, and which words it does not.
import type { Token } from '../../language/text';
import { quoteTokens, type Facts } from './facts';
import { diminishing, type Feature, type Finding } from './feature';

/** The share of H that T supports in a pair that could go either way. */
export const TYPICAL_SUPPORT = 0.7;

/** A lexical similarity, less the blame for words that polarity lets H add. */
function excused(similarity: number, { missing, unsupported }: Facts): number {
  return unsupported.length === 0 ? similarity : 1 - ((1 - similarity) * missing.length) / unsupported.length;
}

export function describeSupport(facts: Facts): string {
  if (facts.unsupported.length === 0) return 'every content word of H has a partner in T';
  if (facts.missing.length === 0) return 'T supports every word of H that needs support';
  const share = excused(facts.s1, facts);
  if (share < TYPICAL_SUPPORT) return describeMissing(facts);
  return `T supports ${Math.round(100 * share)}% of H’s words, all but ${quoteTokens(facts.h, facts.missing)}`;
}

const describeMissing = ({ h, missing }: Facts): string => `nothing in T supports ${quoteTokens(h, missing)}`;

function leanOfAiss({ aiss }: Facts): Finding | null {
  const total = aiss ? Math.abs(aiss.ht) + Math.abs(aiss.th) : 0;
  if (!aiss || total === 0) return null;
  return {
    value: (aiss.ht - aiss.th) / total,
    reason: () => `by corpus counts, ${aiss.ht > aiss.th ? 'H' : 'T'} has the more general words`,
  };
}

function missingWords(name: string, test: (token: Token, index: number) => boolean): Feature {
  return {
    name: `missing-${name}`,
    toward: 'not',
    find(facts) {
      const count = facts.missing.filter((i) => test(facts.h.tokens[i], i)).length;
      return count === 0 ? null : { value: diminishing(count), reason: () => describeMissing(facts) };
    },
  };
}

const isName = ({ tag, word }: Token, index: number): boolean =>
  tag.startsWith('NNP') || (index > 0 && /^\p{Lu}/u.test(word));
const isNumber = ({ tag, word }: Token): boolean => tag === 'CD' || /\d/.test(word);

export const SUPPORT_FEATURES: Feature[] = [
  {
    name: 'support',
    toward: 'entails',
    find: (facts) => ({
      value: 3 * (excused(facts.s1, facts) - TYPICAL_SUPPORT),
      reason: () => describeSupport(facts),
    }),
  },
  {
    name: 'plain-support',
    toward: 'entails',
    find: (facts) => ({
      value: 3 * (excused(facts.s2, facts) - TYPICAL_SUPPORT),
      reason: () => describeSupport(facts),
    }),
  },
  missingWords('word', () => true),
  missingWords('name', isName),
  missingWords('number', isNumber),
  missingWords('noun', (token, i) => token.wordClass === 'noun' && !isName(token, i)),
  missingWords('modifier', ({ wordClass }) => wordClass === 'adjective' || wordClass === 'adverb'),
  missingWords('verb', ({ wordClass }) => wordClass === 'verb'),
  {
    name: 'nothing-missing',
    toward: 'entails',
    find: (facts) => (facts.missing.length === 0 ? { value: 1, reason: () => describeSupport(facts) } : null),
  },
  { name: 'aiss', toward: 'entails', find: leanOfAiss },
];
