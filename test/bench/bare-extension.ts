// The least that a label key can cost: one edit and one move, with no language server.
import { commands, Selection, TextEditorRevealType, window, type TextEditor } from 'vscode';

function headerBelow({ document }: TextEditor, from: number) {
  let line = from + 1;
  while (!document.lineAt(line).text.startsWith('pair ')) line++;
  return document.lineAt(line).range.start;
}

function goToPairBelow(editor: TextEditor, line: number) {
  const start = headerBelow(editor, line);
  editor.selection = new Selection(start, start);
  editor.revealRange(editor.selection, TextEditorRevealType.InCenter);
}

export function activate() {
  commands.registerCommand('rte.startLabelling', async () => {
    const editor = window.activeTextEditor!;
    const { document } = editor;
    await commands.executeCommand('setContext', 'rte.labelling', [document.uri]);
    goToPairBelow(editor, document.positionAt(document.getText().lastIndexOf('\nentails: ')).line);
  });
  commands.registerCommand('rte.key', async () => {
    const editor = window.activeTextEditor!;
    const { line } = editor.selection.active;
    const { end } = editor.document.lineAt(headerBelow(editor, line).line - 2).range;
    await editor.edit((edit) => edit.insert(end, '\nentails: yes'));
    goToPairBelow(editor, line);
  });
}
