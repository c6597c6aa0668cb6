// For the tests that run inside the editor.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from './eventually';

export const run = vscode.commands.executeCommand;
export const extensionPath = (...parts: string[]) =>
  join(vscode.extensions.getExtension('rte-annotator.rte-annotator')!.extensionPath, ...parts);
export const workspacePath = (name: string) => join(vscode.workspace.workspaceFolders![0].uri.fsPath, name);

/** Shows a file of the workspace, after writing it if `text` is given, and waits for the language server. */
export async function open(name: string, text?: string) {
  if (text !== undefined) writeFileSync(workspacePath(name), text);
  const { document } = await vscode.window.showTextDocument(vscode.Uri.file(workspacePath(name)));
  await eventually(async () => assert.ok(await run('vscode.executeDocumentSymbolProvider', document.uri)));
  return document;
}

export function positionOf(document: vscode.TextDocument, text: string) {
  const offset = document.getText().indexOf(text);
  assert.ok(offset >= 0, `no "${text}" in the document`);
  return document.positionAt(offset);
}

/** The first lines of a document, with each inlay hint in ‹ ›. */
export async function withHints(document: vscode.TextDocument, lines = 60) {
  const range = document.validateRange(new vscode.Range(0, 0, lines, 0));
  const hints = await run<vscode.InlayHint[]>('vscode.executeInlayHintProvider', document.uri, range);
  return hints
    .map(({ position, label }) => ({ at: document.offsetAt(position), label }))
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, label }) => `${text.slice(0, at)}‹${label}›${text.slice(at)}`, document.getText(range));
}

export async function hoverAt(document: vscode.TextDocument, position: vscode.Position) {
  const hovers = await run<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, position);
  return hovers.flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value)).join('\n');
}

export const diagnosticsOf = (document: vscode.TextDocument, code: string) =>
  vscode.languages.getDiagnostics(document.uri).filter((diagnostic) => diagnostic.code === code);

export async function closeAll() {
  await run('workbench.action.revertAndCloseActiveEditor');
  await run('workbench.action.closeAllEditors');
}
