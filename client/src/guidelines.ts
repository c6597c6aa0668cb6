import { dirname, resolve } from 'node:path';
import { commands, Uri, workspace } from 'vscode';
import type { Api } from './api';
import { registerCommand } from './commands';

/** The guide that the active corpus names, or else ours. */
export function guidelinesUri({ context, labelling: { state } }: Api): Uri {
  const path = state?.progress?.guidelines;
  if (!path) return Uri.joinPath(context.extensionUri, 'media', 'guidelines.md');
  const folder = state.document.isUntitled
    ? workspace.workspaceFolders?.[0].uri.fsPath
    : dirname(state.document.fileName);
  return Uri.file(resolve(folder ?? '', path));
}

export function registerGuidelines(api: Api): void {
  registerCommand(api.context, 'rte.showGuidelines', async () => {
    const uri = guidelinesUri(api);
    // This fails with the file's name if it is missing.
    await workspace.fs.stat(uri);
    await commands.executeCommand(/\.md$/i.test(uri.path) ? 'markdown.showPreviewToSide' : 'vscode.open', uri);
  });
}
