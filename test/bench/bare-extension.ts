// The least that a label key can cost: one edit and one move, with no language server.
import { commands, Selection, TextEditorRevealType, window } from 'vscode';

function lineFrom(start: number, isWanted: (text: string, line: number) => boolean) {
  const { document } = window.activeTextEditor!;
  let line = start;
  while (!isWanted(document.lineAt(line).text, line)) line++;
  return document.lineAt(line);
}

function goToNextPair(from: number) {
  const editor = window.activeTextEditor!;
  const isUnlabelled = (text: string, line: number) =>
    text.startsWith('pair ') && !editor.document.lineAt(line + 3).text.startsWith('entails');
  const { start } = lineFrom(from, isUnlabelled).range;
  editor.selection = new Selection(start, start);
  editor.revealRange(editor.selection, TextEditorRevealType.InCenter);
}

export function activate() {
  commands.registerCommand('rte.startLabelling', async () => {
    await commands.executeCommand('setContext', 'rte.labelling', [window.activeTextEditor!.document.uri]);
    goToNextPair(0);
  });
  commands.registerCommand('rte.key', async () => {
    const editor = window.activeTextEditor!;
    const { end } = lineFrom(editor.selection.active.line, (text) => text.startsWith('H:')).range;
    await editor.edit((edit) => edit.insert(end, '\nentails: yes'));
    goToNextPair(end.line);
  });
}
