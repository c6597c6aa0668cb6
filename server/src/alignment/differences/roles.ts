import { phraseOf } from '../../language/constituents';
import type { AlignedSentence, Alignment, Link } from '../alignment';
import { headOf } from '../sentence';
import { exchanged, type Found } from './edit';

/** Two shared phrases that have changed places about their verb. A passive changes none. */
export function roleDifferences(alignment: Alignment): Found[] {
  const { t, h } = alignment;
  const moved = new Map<string, Link>();
  const found: Found[] = [];
  for (const link of alignment.links.filter(({ similarity }) => similarity > 0)) {
    const [i, j] = [headOf(t, link.t), headOf(h, link.h)];
    const [inT, inH] = [roleOf(t, i), roleOf(h, j)];
    const [verbT, verbH] = [t.governors[i], h.governors[j]];
    if (!inT || !inH || inT === inH || t.links[verbT] !== h.links[verbH]) continue;
    if (!t.links[verbT] && t.tokens[verbT].lemma !== h.tokens[verbH].lemma) continue;
    const other = moved.get(`${verbT} ${verbH} ${inH} ${inT}`);
    if (other) found.push(exchanged(link.t, other.h, 'roles'));
    else moved.set(`${verbT} ${verbH} ${inT} ${inH}`, link);
  }
  return found;
}

/** `agent`, `patient` or a preposition, for the head of a phrase that depends on a verb. */
function roleOf({ structure, tokens, governors, forms, chunks }: AlignedSentence, token: number): string | null {
  const verb = governors[token];
  if (!structure || !tokens[verb]?.tag.startsWith('VB')) return null;
  const phrase = phraseOf(structure, token);
  const isPassive =
    /^VB[ND]$/.test(tokens[verb].tag) &&
    [1, 2, 3].some((back) => chunks[verb - back] === chunks[verb] && tokens[verb - back].lemma === 'be');
  if (phrase.label === 'PP') return isPassive && forms[phrase.from] === 'by' ? 'agent' : forms[phrase.from];
  if (phrase.label !== 'NP') return null;
  if (token < verb) return isPassive ? 'patient' : 'agent';
  // "A is B" says the same as "B is A".
  return tokens[verb].lemma === 'be' ? null : 'patient';
}
