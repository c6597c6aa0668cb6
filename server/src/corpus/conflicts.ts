// Gold labels that cannot all be right: those of a pair's copies, and those of its reverse.
import { commonValue } from '../format/labels';
import { mirrored } from '../protocol/labels';

type Name = 'entails' | 'general';

export interface LabelledPair {
  /** Shared by a pair's copies. */
  hash: number;
  /** The hash that it would have with T and H swapped. */
  reversedHash: number;
  labels: Record<Name, string | undefined>;
}

export interface Conflict<P> {
  name: Name;
  /** `itself` is a pair whose two sides are the same text. */
  with: 'copy' | 'reverse' | 'itself';
  other: P;
}

const NAMES: readonly Name[] = ['entails', 'general'];

type Clash = (mine: string, theirs: string) => boolean;

const clashesWithCopy: Clash = (mine, theirs) => commonValue([mine, theirs]) === undefined;
/** Entailment may run one way only, but contradiction is symmetric. */
const CLASHES_WITH_REVERSE: Record<Name, Clash> = {
  entails: (...values) => values.includes('yes') && values.includes('contradiction'),
  general: (mine, theirs) => mine !== mirrored(theirs),
};
const OF_EQUAL_SIDES: Record<Name, string> = { entails: 'yes', general: 'same' };

/** Add every pair, and then ask about each. */
export class Conflicts<P extends LabelledPair> {
  /** Only the first copy with each combination of labels is kept, so any number of copies takes linear time. */
  private readonly copies = new Map<number, P[]>();

  add(pair: P): void {
    const copies = this.copies.get(pair.hash);
    const isAlike = ({ labels }: P): boolean => NAMES.every((name) => labels[name] === pair.labels[name]);
    if (!copies) this.copies.set(pair.hash, [pair]);
    else if (!copies.some(isAlike)) copies.push(pair);
  }

  of(pair: P): Conflict<P>[] {
    return NAMES.flatMap((name) => this.on(pair, name) ?? []);
  }

  private on(pair: P, name: Name): Conflict<P> | undefined {
    const mine = pair.labels[name];
    if (mine === undefined) return undefined;
    if (pair.hash === pair.reversedHash) {
      return mine === OF_EQUAL_SIDES[name] ? undefined : { name, with: 'itself', other: pair };
    }
    const find = (hash: number, clashes: Clash): P | undefined =>
      this.copies.get(hash)?.find(({ labels: { [name]: theirs } }) => theirs !== undefined && clashes(mine, theirs));
    const copy = find(pair.hash, clashesWithCopy);
    const other = copy ?? find(pair.reversedHash, CLASHES_WITH_REVERSE[name]);
    return other && { name, with: copy ? 'copy' : 'reverse', other };
  }
}
