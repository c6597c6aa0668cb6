import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { dataPath, hasData } from '../data';
import * as editor from './documents';
import { eventually } from './eventually';

const example = () => readFileSync(editor.extensionPath('examples', 'tour.rte'), 'utf8');

const doubtsOf = (document: vscode.TextDocument) =>
  eventually(() => {
    const doubts = editor.diagnosticsOf(document, 'doubted-entails');
    assert.ok(doubts.length > 0, 'no doubts');
    return doubts;
  }, 45);

/** Takes the quick fix of a doubt, after lines have come in above it, and checks that one word has changed. */
async function assertFlips(document: vscode.TextDocument, { range }: vscode.Diagnostic) {
  const flipped = document.getText(range) === 'yes' ? 'no' : 'yes';
  const text = document.getText();
  const expected = text.slice(0, document.offsetAt(range.start)) + flipped + text.slice(document.offsetAt(range.end));
  const actions = await editor.run<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, range);
  const { command } = actions.find(({ title }) => title === `Change to "${flipped}"`)!;
  const comments = '# Typed while the menu was open.\n'.repeat(7);
  await vscode.window.activeTextEditor!.edit((edit) => edit.insert(new vscode.Position(0, 0), comments));
  await editor.run(command!.command, ...command!.arguments!);
  await eventually(() => assert.equal(document.getText(), comments + expected), 10);
}

describe('suggestions', () => {
  afterEach(editor.closeAll);

  it('shows hints, hovers and a doubt on the example, and flips that label alone', async () => {
    const document = await editor.open('tour.rte', example());
    await eventually(async () => assert.match(await editor.withHints(document), /verb‹H is more general ↑ · entails/));
    assert.match(await editor.hoverAt(document, editor.positionOf(document, 'eats')), /broader/);
    const { line } = editor.positionOf(document, 'H: A dog is chasing a ball.');
    const doubt = (await doubtsOf(document)).find(({ range }) => range.start.line === line + 1);
    await assertFlips(document, doubt!);
  });

  (hasData ? it : it.skip)('does the same on the RTE-2 test set', async () => {
    const source = dataPath('data', 'pairs', 'rte', 'rte2_test.xml');
    const args = [editor.extensionPath('dist', 'cli.js'), 'import', source, '-o', editor.workspacePath('rte2.rte')];
    execFileSync(process.execPath, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });
    const document = await editor.open('rte2.rte');
    await eventually(async () => assert.match(await editor.withHints(document), /entails? \d+%›\nT: .*‹①/));
    assert.match(await editor.hoverAt(document, editor.positionOf(document, 'entails: ')), /The model is \d+% sure/);
    await assertFlips(document, (await doubtsOf(document))[0]);
  });

  it('puts hints after their words with an emoji and CRLF', async () => {
    const lines = ['pair a', 'T: 👩‍🔬 The heron devours a frog.', 'H: 🐸🐸 The heron eats a frog.', ''];
    const document = await editor.open('emoji.rte', lines.join('\r\n'));
    const text = await eventually(async () => {
      const hinted = await editor.withHints(document);
      assert.match(hinted, /‹/);
      return hinted;
    });
    assert.match(text, /The heron‹.› devours‹.› a frog‹.›\.\r\n.*The heron‹.› eats‹. ↑› a frog‹.›\./u);
  });

  it('shows nothing from the models under "suggestions: never"', async () => {
    const document = await editor.open('blind.rte', `suggestions: always\n${example()}`);
    await doubtsOf(document);
    await vscode.window.activeTextEditor!.edit((edit) => edit.replace(document.lineAt(0).range, 'suggestions: never'));
    await eventually(() => assert.deepEqual(editor.diagnosticsOf(document, 'doubted-entails'), []));
    assert.doesNotMatch(await editor.withHints(document, document.lineCount), /‹/);
    for (const text of ['eats', 'pair wrong-label', 'entails: no']) {
      const at = editor.positionOf(document, text);
      assert.equal(await editor.hoverAt(document, at), '');
      const highlights = await editor.run<vscode.DocumentHighlight[]>(
        'vscode.executeDocumentHighlights',
        document.uri,
        at,
      );
      assert.ok(!highlights?.some(({ range }) => document.getText(range) === 'devours'));
    }
  });
});
