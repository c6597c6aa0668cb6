// Which pairs wait for the annotator, and in what order.
import { max, minIndex } from 'd3-array';
import type { Steps } from '../entailment/steps';
import type { Progress } from '../protocol/labelling';
import { isOrderHidden, type Order } from '../protocol/settings';
import { isDone, type Entry } from './entry';
import type { Context } from './gate';
import type { PairFile } from './pair-file';
import { doubtsOn } from './problems/doubts';

/** Judging every pair of a large file after every label would take minutes, so "least sure" looks at this many. */
const POOL_SIZE = 2000;
/** After every rank. */
const UNRANKED = 2;

interface Ordering {
  holds(context: Context, entry: Entry): boolean;
  /** Up to 1; the lowest comes first. Without it, the order is the file's. */
  rank?(context: Context, entry: Entry): number | undefined;
}

const isOpen: Ordering['holds'] = ({ file }, entry) => !isDone(entry, file.task);

const ORDERINGS: Record<Order, Ordering> = {
  file: { holds: isOpen },
  'needs-general': { holds: (context, entry) => entry.labels.given.entails === 'yes' && isOpen(context, entry) },
  disputes: { holds: (_, { labels }) => labels.dispute !== undefined },
  doubted: {
    holds: ({ gate }, entry) => doubtsOn(entry, gate.lastOpinion(entry)).length > 0,
    rank: ({ gate }, entry) => max(doubtsOn(entry, gate.lastOpinion(entry)), ({ rank }) => 1 - rank),
  },
  'least-sure': {
    holds: isOpen,
    rank({ file, gate }, entry) {
      const opinion = gate.lastOpinion(entry);
      if (!file.task.includes('entails')) return opinion ? Number(opinion.clearSide !== null) : undefined;
      return opinion?.verdict ? Math.abs(opinion.verdict.probability - 0.5) : undefined;
    },
  },
};

/** The chosen order, unless it rests on suggestions that the file hides. */
export function orderOf({ queue: { order }, settings: { suggestions } }: PairFile): Order {
  return isOrderHidden(order, suggestions) ? 'file' : order;
}

export const isRanked = (file: PairFile): boolean => ORDERINGS[orderOf(file)].rank !== undefined;

export function isWaiting(context: Context, entry: Entry): boolean {
  return entry.isPair && ORDERINGS[orderOf(context.file)].holds(context, entry);
}

/** The indexes of the waiting pairs that a ranked order chooses among. */
export function poolOf(context: Context): number[] {
  const { entries } = context.file;
  const size = orderOf(context.file) === 'least-sure' ? POOL_SIZE : Infinity;
  const pool: number[] = [];
  for (let i = 1; i < entries.length && pool.length < size; i++) if (isWaiting(context, entries[i])) pool.push(i);
  return pool;
}

/** The index of the pair to do after this one, which is never the pair itself. It never waits for the models. */
export function nextInQueue(context: Context, from: number): number | undefined {
  const { file } = context;
  const { entries } = file;
  const ordering = ORDERINGS[orderOf(file)];
  if (ordering.rank) {
    const turns = new Map([...file.passed].map((key, turn) => [key, UNRANKED + 1 + turn]));
    const rankOf = (entry: Entry): number => turns.get(entry.key ?? 0) ?? ordering.rank?.(context, entry) ?? UNRANKED;
    const pool = poolOf(context).filter((index) => index !== from);
    return pool[minIndex(pool, (index) => rankOf(entries[index]))];
  }
  for (let step = 1; step < entries.length; step++) {
    const index = (from + step) % entries.length;
    if (isWaiting(context, entries[index])) return index;
  }
  return undefined;
}

export function* progressOf(context: Context): Steps<Omit<Progress, 'isBusy'>> {
  const { file } = context;
  const { entries, task, settings } = file;
  let [done, waiting] = [0, 0];
  for (let index = 1; index < entries.length; index++) {
    if (index % 200 === 0) yield;
    if (isDone(entries[index], task)) done++;
    if (isWaiting(context, entries[index])) waiting++;
  }
  const { suggestions, guidelines } = settings;
  return { pairs: entries.length - 1, done, waiting, task, order: orderOf(file), suggestions, guidelines };
}
