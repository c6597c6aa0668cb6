// What the editor and the server tell each other beyond the Language Server Protocol, labelling aside.
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { Range } from 'vscode-languageserver-types';
import type { PairRef } from './pairs';

/** To the server: the pairs in these ranges are served first. */
export const VisibleNotification = new NotificationType<{ uri: string; ranges: Range[] }>('rte/visible');

/** To the client: verdicts, doubts or settings have changed with no edit, so marks, progress and views are stale. */
export const RefreshNotification = new NotificationType<{ uri: string }>('rte/refresh');

/** The words of H, within a range, that nothing in T supports. */
export const MarksRequest = new RequestType<{ uri: string; range: Range }, { version: number; ranges: Range[] }, void>(
  'rte/marks',
);

/** Is answered once the work on a file has ended and its diagnostics are sent. For scripts, tests and benchmarks. */
export const SettledRequest = new RequestType<{ uri: string }, null, void>('rte/settled');

export interface BuildIndexParams {
  paths: string[];
  language: string;
  /** It is replaced if it exists. */
  output: string;
  /** A document is a file, not a line. */
  perFile?: boolean;
}

/** The server shows the progress, which can be cancelled: then the answer is null. Bad input is an error response. */
export const BuildIndexRequest = new RequestType<BuildIndexParams, { documents: number; words: number } | null, void>(
  'rte/buildIndex',
);

/** A client that has this command says so in its initialization options, and hovers then link to pairs with it. */
export const REVEAL_PAIR_COMMAND = 'rte.revealPair';
export type RevealPairArguments = [uri: string, pair: PairRef];

export interface InitializationOptions {
  revealsPairs?: boolean;
}
