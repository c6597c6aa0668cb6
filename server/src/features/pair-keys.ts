// Follows pairs through edits. In doubt a pair counts as gone: a refusal can be repeated, a misplaced label is never seen.
import { group } from 'd3-array';
import type { PairRef } from '../protocol/pairs';
import type { Entry } from './entry';

// Counting from the clock keeps a key from before a restart from naming another pair.
let lastKey = Date.now() * 1000;

const identityOf = ({ hash, block }: Entry): string => `${hash} ${block.id}`;

export function refOf(entry: Entry): PairRef {
  return { key: (entry.key ??= ++lastKey), id: entry.block.id, hash: entry.hash };
}

export class PairKeys {
  /** Keys of pairs that were deleted while a copy stayed, which must not be taken for them. */
  private readonly outlived = new Set<number>();

  /** The index of a pair, or -1. One that was moved, or named before a restart, is found by its id and text. */
  find(entries: readonly Entry[], { key, id, hash }: PairRef): number {
    const followed = entries.findIndex((entry) => entry.key === key);
    if (followed >= 0 || this.outlived.has(key)) return followed;
    const matches = (entry: Entry): boolean => entry.block.id === id && entry.isPair && entry.hash === hash;
    const first = entries.findIndex(matches);
    return first === entries.findLastIndex(matches) ? first : -1;
  }

  /** Hands the keys of the entries that an edit removed on to those that it added. */
  handOn(removed: readonly Entry[], added: readonly Entry[], all: readonly Entry[]): void {
    if (removed.every(({ key }) => key === undefined)) return;
    if (removed.length === 1 && added.length === 1 && isRevision(removed[0], added[0])) {
      added[0].key = removed[0].key;
      return;
    }
    const heirs = group(added, identityOf);
    const lost = [...group(removed, identityOf)].flatMap(([identity, copies]) => {
      const heir = heirs.get(identity);
      if (heir?.length !== copies.length) return copies.filter(({ key }) => key !== undefined);
      copies.forEach(({ key }, i) => (heir[i].key = key));
      return [];
    });
    const ids = new Set(lost.map(({ block }) => block.id));
    const remaining = new Set(all.filter(({ block }) => ids.has(block.id)).map(identityOf));
    for (const entry of lost) if (remaining.has(identityOf(entry))) this.outlived.add(entry.key ?? 0);
  }
}

/** At most one of its id, T and H has changed. */
function isRevision(old: Entry, next: Entry): boolean {
  const same = [old.block.id === next.block.id, old.text.t === next.text.t, old.text.h === next.text.h];
  return same.filter(Boolean).length >= 2;
}
