// The Language Server Protocol's own requests. A file that is not open gets an empty answer.
import { LSPErrorCodes, ResponseError, type Connection, type TextDocumentPositionParams } from 'vscode-languageserver';
import { completions } from '../features/completion';
import { foldingRanges } from '../features/folding';
import { highlightPartners } from '../features/highlight';
import { hintTooltip, hover } from '../features/hover';
import { inlayHints } from '../features/inlay-hints';
import { outline } from '../features/outline';
import { formatDocument } from '../format/formatter';
import type { OpenFile } from '../host/open-file';
import type { Workspace } from '../host/workspace';
import type { Editor } from './editor';

export function registerLanguage(connection: Connection, workspace: Workspace, editor: Editor): void {
  const onFile =
    <Result>(answer: (open: OpenFile) => Result) =>
    ({ textDocument }: { textDocument: { uri: string } }): Result | null => {
      const open = workspace.get(textDocument.uri);
      return open ? answer(open) : null;
    };
  const atPosition =
    <Result>(answer: (open: OpenFile, position: TextDocumentPositionParams['position']) => Result) =>
    (params: TextDocumentPositionParams): Result | null =>
      onFile((open) => {
        if (open.viewport.touch(params.position)) editor.refresh(open.file.uri, true);
        return answer(open, params.position);
      })(params);

  connection.languages.inlayHint.on(async ({ textDocument, range }, token) => {
    const open = workspace.get(textDocument.uri);
    if (!open) return null;
    const { suggestions } = open.file.settings;
    const hints = await inlayHints(open, open.viewport.serve(range), () => token.isCancellationRequested);
    if (token.isCancellationRequested) return new ResponseError(LSPErrorCodes.RequestCancelled, 'cancelled');
    if (open.file.settings.suggestions !== suggestions) return [];
    return hints.filter(({ position: { line } }) => range.start.line <= line && line <= range.end.line);
  });
  connection.languages.inlayHint.resolve(async (hint) => {
    const open = workspace.get((hint.data as { uri?: string } | undefined)?.uri ?? '');
    return open ? { ...hint, tooltip: await hintTooltip(open, hint.position, editor.linksFor(open.file)) } : hint;
  });
  connection.onHover(atPosition((open, position) => hover(open, position, editor.linksFor(open.file))));
  connection.onCompletion(atPosition(completions));
  connection.onDocumentHighlight(atPosition(highlightPartners));
  connection.onFoldingRanges(onFile(({ file }) => foldingRanges(file)));
  connection.onDocumentSymbol(onFile(({ file }) => outline(file)));
  connection.onDocumentFormatting(onFile(({ file }) => formatDocument(file.document)));
}
