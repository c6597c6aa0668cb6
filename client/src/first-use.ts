import { readFile } from 'node:fs/promises';
import { commands, ViewColumn, window, workspace } from 'vscode';
import type { Api } from './api';
import { registerCommand } from './commands';

export function registerFirstUse({ context }: Api): void {
  registerCommand(context, 'rte.getStarted', () =>
    commands.executeCommand('workbench.action.openWalkthrough', `${context.extension.id}#firstSteps`),
  );
  // An unsaved copy: the installed file stays as it is, and no folder need be open.
  registerCommand(context, 'rte.openExample', async (isBeside?: boolean) => {
    const content = await readFile(context.asAbsolutePath('examples/tour.rte'), 'utf8');
    const document = await workspace.openTextDocument({ language: 'rte', content });
    await window.showTextDocument(document, isBeside ? ViewColumn.Beside : undefined);
  });
}
