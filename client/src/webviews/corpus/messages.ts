import type { PairRef } from '../../../../server/src/protocol/pairs';
import type { CorpusParts, Group, GroupPage } from '../../../../server/src/protocol/views';

/** A part that is null is still being worked out. */
export type Loading<T> = { value: T } | { error: string } | null;

export type CorpusState = { [Part in keyof CorpusParts]: Loading<CorpusParts[Part]> } & {
  /** Null while no .rte file is open. */
  file: string | null;
  list: { group: Group; page: Loading<GroupPage> } | null;
};

export type CorpusMessage =
  { type: 'list'; group: Group | null; offset: number } | { type: 'reveal'; pair: PairRef } | { type: 'retry' };
