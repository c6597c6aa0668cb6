import type { Connection } from 'vscode-languageserver';
import { pairViewOf } from '../features/views/pair';
import { readingOf } from '../features/views/reading';
import { CorpusFigures } from '../host/corpus-figures';
import type { OpenFile } from '../host/open-file';
import type { Workspace } from '../host/workspace';
import { CorpusViewRequest, GroupRequest, PairViewRequest, ReadingRequest } from '../protocol/views';

export function registerViews(connection: Connection, workspace: Workspace): void {
  // The view shows one file at a time, so one worker is enough.
  let figures: CorpusFigures | undefined;
  function figuresOf(open: OpenFile): CorpusFigures {
    if (figures?.context === open) return figures;
    figures?.stop();
    return (figures = new CorpusFigures(open));
  }

  connection.onRequest(PairViewRequest, ({ uri, pair }) => {
    const open = workspace.get(uri);
    return open ? pairViewOf(open, pair) : null;
  });

  connection.onRequest(ReadingRequest, async ({ uri, pair }) => {
    const open = workspace.get(uri);
    return open ? readingOf(open, pair) : null;
  });

  connection.onRequest(CorpusViewRequest, async ({ uri, part }, token) => {
    const open = workspace.get(uri);
    if (!open) return null;
    const asked = figuresOf(open);
    token.onCancellationRequested(() => asked.stop());
    return asked.part(part);
  });

  connection.onRequest(GroupRequest, ({ uri, group, offset }) => {
    const open = workspace.get(uri);
    return open ? figuresOf(open).page(group, offset) : { total: 0, offset: 0, pairs: [] };
  });
}
