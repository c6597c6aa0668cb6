// Tells the server which pairs are on the screen, and marks the words of H that have no support in them.
import { DecorationRangeBehavior, Range, ThemeColor, window, workspace, type TextEditor } from 'vscode';
import type { Range as ProtocolRange } from 'vscode-languageclient/node';
import { MarksRequest, VisibleNotification } from '../../server/src/protocol/editor';
import type { Api } from './api';
import { changeDetector } from './change-detector';
import { editorsOf, isCorpus } from './corpus-editors';
import { throttled } from './throttled';

const INTERVAL_MS = 40;
/** So that the next pair has its marks before it scrolls in. */
const MARGIN_LINES = 20;

function aroundVisible({ visibleRanges }: TextEditor): Range {
  const { start, end } = visibleRanges.reduce(
    (all, range) => all.union(range),
    visibleRanges[0] ?? new Range(0, 0, 0, 0),
  );
  return new Range(Math.max(0, start.line - MARGIN_LINES), 0, end.line + MARGIN_LINES, 0);
}

export function registerVisiblePairs({ context, client, onDidRefresh }: Api): void {
  const toProtocol = client.code2ProtocolConverter;
  const unsupported = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('rte.unsupportedBackground'),
    borderColor: new ThemeColor('rte.unsupportedBorder'),
    borderStyle: 'dotted',
    borderWidth: '0 0 2px 0',
    rangeBehavior: DecorationRangeBehavior.ClosedClosed,
  });

  const hasChanged = changeDetector();
  async function refresh(editor: TextEditor): Promise<void> {
    const { document } = editor;
    if (!isCorpus(document)) return draw(editor, []);
    const uri = toProtocol.asUri(document.uri);
    const ranges = editorsOf(document).flatMap(({ visibleRanges }) =>
      visibleRanges.map((range) => toProtocol.asRange(range)),
    );
    await client.sendNotification(VisibleNotification, { uri, ranges });
    const marks = await client.sendRequest(MarksRequest, { uri, range: toProtocol.asRange(aroundVisible(editor)) });
    if (marks.version === document.version) draw(editor, marks.ranges);
  }

  function draw(editor: TextEditor, ranges: ProtocolRange[]): void {
    if (!hasChanged(editor, ranges.length > 0 && [editor.document.version, ranges])) return;
    editor.setDecorations(
      unsupported,
      ranges.map((range) => client.protocol2CodeConverter.asRange(range)),
    );
  }

  const refreshAll = throttled(
    async () => void (await Promise.all(window.visibleTextEditors.map(refresh))),
    INTERVAL_MS,
  );
  context.subscriptions.push(
    unsupported,
    onDidRefresh(refreshAll),
    window.onDidChangeVisibleTextEditors(refreshAll),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => isCorpus(textEditor.document) && refreshAll()),
    workspace.onDidChangeTextDocument(({ document }) => isCorpus(document) && refreshAll()),
    workspace.onDidOpenTextDocument(refreshAll),
  );
  refreshAll();
}
