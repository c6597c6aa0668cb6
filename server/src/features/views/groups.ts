import { GROUP_PAGE_SIZE, type GroupPage } from '../../protocol/views';
import type { Entry } from '../entry';
import type { Context } from '../gate';
import { foundPair } from '../search';

/** The pairs that one part of the corpus view was made from, and which of them each group holds. */
export interface Studied {
  pairs: readonly Entry[];
  members: Map<string, number[]>;
  /** Being in such a group is a model's opinion of a pair. */
  isSuggested: boolean;
}

export function pageOf({ file, gate }: Context, studies: Studied[], group: string, wanted: number): GroupPage {
  const entries = studies.flatMap(({ pairs, members, isSuggested }) =>
    (members.get(group) ?? []).map((member) => pairs[member]).filter((entry) => !isSuggested || gate.shows(entry)),
  );
  const offset = wanted < entries.length ? wanted : 0;
  const pairs = entries
    .slice(offset, offset + GROUP_PAGE_SIZE)
    .map((entry) => file.entries.indexOf(entry))
    .flatMap((index) => (index < 0 ? [] : foundPair(file, index)));
  return { total: entries.length, offset, pairs };
}
