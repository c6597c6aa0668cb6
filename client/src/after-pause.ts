import { setTimeout as sleep } from 'node:timers/promises';
import { workspace, type CancellationToken, type ExtensionContext, type TextDocument } from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';

const PAUSE_MS_A_LINE = 0.2;
const LONGEST_PAUSE_MS = 2000;

/**
 * The editor asks for the whole outline and all folding ranges after every edit, and taking in thousands of them
 * holds up the next key. So in a large file they wait for a pause. The next edit cancels the request.
 */
export function wholeFileAfterPause({ subscriptions }: ExtensionContext): Middleware {
  const editedAt = new WeakMap<TextDocument, number>();
  subscriptions.push(
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) editedAt.set(document, performance.now());
    }),
  );

  async function isStillWanted(document: TextDocument, token: CancellationToken): Promise<boolean> {
    const pause = Math.min(LONGEST_PAUSE_MS, PAUSE_MS_A_LINE * document.lineCount);
    await sleep(Math.max(0, (editedAt.get(document) ?? -Infinity) + pause - performance.now()));
    return !token.isCancellationRequested;
  }

  return {
    provideDocumentSymbols: async (document, token, next) =>
      (await isStillWanted(document, token)) ? next(document, token) : null,
    provideFoldingRanges: async (document, context, token, next) =>
      (await isStillWanted(document, token)) ? next(document, context, token) : null,
  };
}
