import { setTimeout } from 'node:timers/promises';
import type { Connection } from 'vscode-languageserver';
import { label, move } from '../features/labelling';
import { unsupportedWords } from '../features/marks';
import { newPair } from '../features/new-pair';
import { isRanked, progressOf } from '../features/queue';
import { searchPairs } from '../features/search';
import { runInSlices } from '../host/slices';
import type { Workspace } from '../host/workspace';
import { MarksRequest, SettledRequest, VisibleNotification } from '../protocol/editor';
import {
  LabelRequest,
  MoveRequest,
  NewPairRequest,
  ProgressRequest,
  SearchRequest,
  type Refusal,
} from '../protocol/labelling';

const NO_PAIR: Refusal = { status: 'no-pair' };

/** A ranked order that was just chosen gets this long to find its first pair. */
const FIRST_RANKING_MS = 1500;

export function registerLabelling(connection: Connection, workspace: Workspace): void {
  connection.onRequest(LabelRequest, (params) => {
    const open = workspace.get(params.uri);
    if (params.queue) open?.choose(params.queue);
    return open ? label(open, params) : NO_PAIR;
  });

  connection.onRequest(MoveRequest, async (params) => {
    const open = workspace.get(params.uri);
    if (!open) return NO_PAIR;
    open.choose(params.queue);
    const isFirst = open.file.passed.size === 0 && (params.to === 'next' || params.to === 'resume');
    if (isFirst && isRanked(open.file)) await Promise.race([open.settled(), setTimeout(FIRST_RANKING_MS)]);
    return move(open, params);
  });

  connection.onRequest(NewPairRequest, ({ uri, pair }) => {
    const open = workspace.get(uri);
    return open ? newPair(open.file, pair) : NO_PAIR;
  });

  connection.onRequest(SearchRequest, async ({ uri, query }) => {
    const open = workspace.get(uri);
    return (open && (await runInSlices(searchPairs(open.file, query)))) ?? [];
  });

  connection.onRequest(ProgressRequest, async ({ uri, queue }) => {
    const open = workspace.get(uri);
    open?.choose(queue);
    const progress = open && (await runInSlices(progressOf(open)));
    return progress ? { ...progress, isBusy: open.isBusy && isRanked(open.file) } : null;
  });

  connection.onRequest(MarksRequest, async ({ uri, range }) => {
    const open = workspace.get(uri);
    const version = open?.file.version ?? 0;
    return { version, ranges: open ? await unsupportedWords(open, open.viewport.serve(range)) : [] };
  });

  connection.onNotification(VisibleNotification, ({ uri, ranges }) => workspace.get(uri)?.look(ranges));

  connection.onRequest(SettledRequest, async ({ uri }) => {
    await workspace.get(uri)?.settled();
    return null;
  });
}
