import type { TokenRange } from '../../language/text';
import type { Arrow } from '../../protocol/labels';
import type { AlignedSentence, Link } from '../alignment';
import type { Difference } from '../analysis';

/** A difference before it is given its polarity. */
export type Found = Omit<Difference, 'polarity'>;

/** Words of one side only. `leftOut` says what leaving them out does to the sentence. */
export function oneSided(
  side: AlignedSentence,
  range: TokenRange,
  relation: Found['relation'],
  leftOut: 'broader' | 'narrower' | null,
): Found {
  const isT = side.name === 't';
  const arrow = leftOut && ((leftOut === 'broader') === isT ? 'up' : 'down');
  return {
    type: isT ? 'dropped' : 'added',
    t: isT ? range : null,
    h: isT ? null : range,
    relation,
    arrow,
    source: 'syntax',
  };
}

export function exchanged(
  t: TokenRange,
  h: TokenRange,
  relation: Found['relation'],
  arrow: Arrow | null = null,
): Found {
  return { type: 'replaced', t, h, relation, arrow, source: 'syntax' };
}

const HOST_REACH = 5;

/** The shared words that a function word or a modifier bears on; none if it bears on words of its own side only. */
export function hostOf(
  { links, roles, governors, chunks, structure }: AlignedSentence,
  token: number,
): Link | undefined {
  const ahead = roles.slice(token + 1, token + 1 + HOST_REACH);
  const stop = ahead.findIndex((role) => role === 'content' || role === 'pronoun' || role === 'punctuation');
  const next = stop < 0 ? -1 : token + 1 + stop;
  // Without a tree, a word that ends its clause bears on what precedes it: "Er kommt nicht."
  if (!structure && (next < 0 || roles[next] === 'punctuation'))
    return links.slice(Math.max(0, token - HOST_REACH), token).findLast(Boolean);
  // What follows a conjunction bears on its own conjunct only.
  const opensConjunct = roles[token - 1] === 'and' || roles[token - 1] === 'or';
  return (opensConjunct ? undefined : links[governors[token]]) ?? links[chunks[next]] ?? links[next];
}
