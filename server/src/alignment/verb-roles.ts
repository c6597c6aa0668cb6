import { headedBy } from '../language/constituents';
import type { Sentence } from './sentence';

const AUXILIARY_REACH = [1, 2, 3];

/** `agent`, `patient` or a preposition, for the head of a phrase that depends on a verb. A passive changes none. */
export function verbRoleOf({ structure, tokens, governors, forms, chunks }: Sentence, token: number): string | null {
  const verb = governors[token];
  if (!structure || !tokens[verb]?.tag.startsWith('VB')) return null;
  const phrase = headedBy(structure, token);
  const isPassive =
    /^VB[ND]$/.test(tokens[verb].tag) &&
    AUXILIARY_REACH.some((back) => chunks[verb - back] === chunks[verb] && tokens[verb - back].lemma === 'be');
  if (phrase.label === 'PP') return isPassive && forms[phrase.from] === 'by' ? 'agent' : forms[phrase.from];
  if (phrase.label !== 'NP') return null;
  if (token < verb) return isPassive ? 'patient' : 'agent';
  // "A is B" says the same as "B is A".
  return tokens[verb].lemma === 'be' ? null : 'patient';
}
