// Follows pairs through edits. In doubt a pair counts as gone: a refusal can be repeated, a misplaced label is never seen.
import { group } from 'd3-array';
import type { PairRef } from '../protocol/pairs';
import type { Entry } from './entry';

// Counting from the clock keeps a key from before a restart from naming another pair.
let lastKey = Date.now() * 1000;

const identityOf = ({ hash, block }: Entry): string => `${hash} ${block.id}`;
const hasKey = ({ key }: Entry): boolean => key !== undefined;

export function refOf(entry: Entry): PairRef {
  return { key: (entry.key ??= ++lastKey), id: entry.block.id, hash: entry.hash };
}

export class PairKeys {
  /** Keys of pairs that were deleted while a copy stayed, which must not be taken for them. */
  private readonly outlived = new Set<number>();

  /** The index of a pair, or -1. One that was moved, or named before a restart, is found by its id and text. */
  find(entries: readonly Entry[], { key, id, hash }: PairRef): number {
    const matches = (entry: Entry): boolean => entry.block.id === id && entry.isPair && entry.hash === hash;
    const followed = entries.findIndex((entry) => entry.key === key);
    if (followed === 0 || (followed > 0 && matches(entries[followed])) || this.outlived.has(key)) return followed;
    const first = entries.findIndex(matches);
    if (first < 0) return followed;
    // It was reworded, and yet its old wording is there. Only an id can say which of the two is meant.
    const isAmbiguous = (followed > 0 && id === null) || first !== entries.findLastIndex(matches);
    return isAmbiguous ? -1 : first;
  }

  /**
   * Hands the keys of the entries that an edit removed on to those that it added. It takes all of an edit's changes
   * at once, since a reordering can arrive as many small ones, each of which looks like a rewording.
   */
  handOn(removed: readonly Entry[], added: readonly Entry[], all: readonly Entry[]): void {
    if (!removed.some(hasKey)) return;
    const [testators, heirs] = [group(removed, identityOf), group(added, identityOf)];
    for (const [identity, copies] of testators) {
      const alike = heirs.get(identity);
      if (alike?.length === copies.length) copies.forEach(({ key }, i) => (alike[i].key = key));
    }
    if (removed.length === added.length) {
      removed.forEach((old, i) => {
        const isNew = !heirs.has(identityOf(old)) && !testators.has(identityOf(added[i]));
        if (isNew && isRevision(old, added[i])) added[i].key = old.key;
      });
    }
    const handed = new Set(added.map(({ key }) => key));
    this.bury(
      removed.filter((entry) => hasKey(entry) && !handed.has(entry.key)),
      all,
    );
  }

  private bury(lost: readonly Entry[], entries: readonly Entry[]): void {
    if (lost.length === 0) return;
    const ids = new Set(lost.map(({ block }) => block.id));
    const remaining = new Set(entries.filter(({ block }) => ids.has(block.id)).map(identityOf));
    for (const entry of lost) if (remaining.has(identityOf(entry))) this.outlived.add(entry.key ?? 0);
  }
}

/** The entries that only the first list has, and those that only the second has. */
export function differing(before: readonly Entry[], after: readonly Entry[]): [Entry[], Entry[]] {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  const [old, next] = [before, after].map((entries) => new Set(entries.slice(start, entries.length - end)));
  return [[...old].filter((entry) => !next.has(entry)), [...next].filter((entry) => !old.has(entry))];
}

/** At most one of its id, T and H has changed. */
function isRevision(old: Entry, next: Entry): boolean {
  const same = [old.block.id === next.block.id, old.text.t === next.text.t, old.text.h === next.text.h];
  return same.filter(Boolean).length >= 2;
}
