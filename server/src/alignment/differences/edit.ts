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

const HOST_REACH = 4;

/** The shared words that a function word or a modifier bears on; none if it bears on words of its own side only. */
export function hostOf({ links, roles, governors, chunks }: AlignedSentence, token: number): Link | undefined {
  const ahead = roles.slice(token + 1, token + 1 + HOST_REACH);
  const stop = ahead.findIndex((role) => role === 'content' || role === 'pronoun' || role === 'punctuation');
  const next = stop < 0 ? -1 : token + 1 + stop;
  return links[governors[token]] ?? links[chunks[next]] ?? links[next];
}
