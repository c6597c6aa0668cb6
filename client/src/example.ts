import { readFile } from 'node:fs/promises';
import { window, workspace } from 'vscode';
import type { Api } from './api';
import { registerCommand } from './commands';

export function registerExample({ context }: Api): void {
  // An unsaved copy: the installed file stays as it is, and no folder need be open.
  registerCommand(context, 'rte.openExample', async () => {
    const content = await readFile(context.asAbsolutePath('examples/tour.rte'), 'utf8');
    await window.showTextDocument(await workspace.openTextDocument({ language: 'rte', content }));
  });
}
