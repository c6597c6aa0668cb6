// How much of H's wording T supports, and which words it does not.
import type { Token } from '../../language/text';
import { quoteTokens, type Facts } from './facts';
import { diminishing, type Feature } from './feature';

/** The share of H that T supports in a pair that could go either way. */
export const TYPICAL_SUPPORT = 0.7;

/** s1, less the blame for words that polarity lets H add. */
function supportOf({ s1, missing, unsupported }: Facts): number {
  return unsupported.length === 0 ? s1 : 1 - ((1 - s1) * missing.length) / unsupported.length;
}

export function describeSupport(facts: Facts): string {
  if (facts.unsupported.length === 0) return 'T supports every content word of H';
  return `T supports ${Math.round(100 * supportOf(facts))}% of what H needs, with rare words counting more`;
}

function missingWords(name: string, test: (token: Token, index: number, facts: Facts) => boolean): Feature {
  return {
    name: `missing-${name}`,
    toward: 'not',
    find(facts) {
      const count = facts.missing.filter((i) => test(facts.h.tokens[i], i, facts)).length;
      return count === 0
        ? null
        : { value: diminishing(count), reason: () => `nothing in T supports ${quoteTokens(facts.h, facts.missing)}` };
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
    find: (facts) => ({ value: 3 * (supportOf(facts) - TYPICAL_SUPPORT), reason: () => describeSupport(facts) }),
  },
  missingWords('word', () => true),
  missingWords('name', isName),
  missingWords('number', isNumber),
  missingWords('noun', (token, i) => token.wordClass === 'noun' && !isName(token, i)),
  missingWords('modifier', ({ wordClass }) => wordClass === 'adjective' || wordClass === 'adverb'),
  missingWords('verb', ({ wordClass }) => wordClass === 'verb'),
  missingWords('predicate', (_, i, { governors }) => governors.h[i] === -1),
  missingWords(
    'argument',
    ({ wordClass }, i, { governors }) => wordClass === 'noun' && governors.h[governors.h[i]] === -1,
  ),
];
