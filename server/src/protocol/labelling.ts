// The keyboard loop. The server works out edits, and the client applies them to the text document.
import { RequestType } from 'vscode-jsonrpc';
import type { TextEdit } from 'vscode-languageserver-types';
import type { LabelName, SuggestionMode } from './labels';
import type { PairLocation, PairTarget } from './pairs';
import type { Order } from './settings';

/** What the annotator is working through. */
export interface Queue {
  /** If absent, the file's `task` setting, or else the editor's. The order `needs-general` always asks for `general`. */
  task?: LabelName[];
  order: Order;
}

/** `stale`: the target's version is not the server's, so ask again. `no-pair`: there is no such pair, or no longer. */
export interface Refusal {
  status: 'stale' | 'no-pair';
}

export interface Placed {
  status: 'ok';
  /** The edits and locations hold for this version only. If the document has moved on, ask again with `pair.ref`. */
  version: number;
}

export interface LabelParams {
  uri: string;
  pair: PairTarget;
  /** Labels, `unsure`, `skip` or `note`. Null removes a field. */
  fields: Record<string, string | null>;
  /** With a queue the answer has the next pair. In the orders `doubted` and `disputes` the labels are confirmed too. */
  queue?: Queue;
}

export interface LabelResult extends Placed {
  edits: TextEdit[];
  /** Both as they stand after the edits. `next` is null when nothing else is waiting. */
  pair: PairLocation;
  next: PairLocation | null;
}

export const LabelRequest = new RequestType<LabelParams, LabelResult | Refusal, void>('rte/label');

export interface MoveParams {
  uri: string;
  /** If absent, the top of the file. */
  from?: PairTarget;
  /**
   * `here`: that very pair. `next`: the queue's next, wrapping around. `resume`: that pair if it is still waiting, or
   * else `next`, even if the pair is gone. `above` and `below`: its neighbours in the file, labelled or not.
   */
  to: 'here' | 'next' | 'resume' | 'above' | 'below';
  queue: Queue;
}

export interface MoveResult extends Placed {
  /** Null when there is nowhere to go. */
  pair: PairLocation | null;
  /** That pair's labels, `unsure`, `skip` and `note`, as far as it has them. */
  fields: Record<string, string>;
}

export const MoveRequest = new RequestType<MoveParams, MoveResult | Refusal, void>('rte/move');

export interface NewPairResult extends Placed {
  edits: TextEdit[];
  /** The new pair after the edits, with the cursor at the end of its H. */
  pair: PairLocation;
}

/** Adds a pair below, whose T and H are both this pair's T. */
export const NewPairRequest = new RequestType<{ uri: string; pair: PairTarget }, NewPairResult | Refusal, void>(
  'rte/newPair',
);

/** The texts are the user's, cut short and on one line. Escape them. */
export interface FoundPair extends PairLocation {
  t: string;
  h: string;
  /** Such as "entails: yes · general: H". */
  labels: string;
}

/** The first 100 pairs that hold every word of the query in their id or fields. An exact id or number comes first. */
export const SearchRequest = new RequestType<{ uri: string; query: string }, FoundPair[], void>('rte/search');

export interface Progress {
  pairs: number;
  /** Pairs that have all the task's labels, or are marked `unsure` or `skip`. */
  done: number;
  /** Pairs that the queue still holds. */
  waiting: number;
  /** The models are still working through the file, so a ranked queue may yet change. */
  isBusy: boolean;
  /** As they apply: an order that would give away hidden suggestions becomes `file`. */
  task: LabelName[];
  order: Order;
  suggestions: SuggestionMode;
  /** The file's `guidelines` setting, relative to the file. */
  guidelines?: string;
}

/** Null for a document that is not open. */
export const ProgressRequest = new RequestType<{ uri: string; queue: Queue }, Progress | null, void>('rte/progress');
