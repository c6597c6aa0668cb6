import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { burst } from './burst';
import { closeAll, open, positionOf, run } from './documents';

const pair = (id: string, ...fields: string[]) =>
  [`pair ${id}`, `T: Ida rows boat ${id}.`, 'H: Ida rows.', ...fields, ''].join('\n');
const corpus = (...pairs: string[]) => pairs.join('\n');
const ACTIONS = { u: 'unsure', s: 'skip', b: 'back', j: 'next', z: 'undo', Z: 'undoEdit' };

/** All at once: no key waits for the one before it. */
const press = (keys: Iterable<string>) =>
  Promise.all([...keys].map((key) => run('rte.key', ACTIONS[key] ?? Number(key))));

let files = 0;
async function start(text: string, queue?: object) {
  const document = await open(`labelling-${++files}.rte`, text);
  await run('rte.startLabelling', queue);
  return document;
}

/** An edit from elsewhere, which is refused and tried again if a label gets in first. */
async function editFromElsewhere(document: vscode.TextDocument, change: (edit: vscode.WorkspaceEdit) => void) {
  for (let isApplied = false; !isApplied; await sleep(20)) {
    const edit = new vscode.WorkspaceEdit();
    change(edit);
    isApplied = await vscode.workspace.applyEdit(edit);
  }
}

describe('labelling', () => {
  afterEach(closeAll);

  it('keeps every label on its pair while something else edits the file', async () => {
    const { before, keys, after } = burst(20);
    const document = await start(before);
    const intruder = pair('new', 'skip: yes') + '\n';
    const pressed = press(keys);
    for (let i = 0; i < 5; i++) {
      await editFromElsewhere(document, (edit) => edit.insert(document.uri, positionOf(document, 'pair '), intruder));
    }
    await pressed;
    assert.equal(document.getText(), after.replace('pair ', `${intruder.repeat(5)}pair `));
  });

  it('stays on its pair when the whole text is replaced', async () => {
    const document = await start(corpus(pair('a'), pair('b'), pair('c')));
    await press('j');
    const all = new vscode.Range(0, 0, document.lineCount, 0);
    await editFromElsewhere(document, (edit) =>
      edit.replace(document.uri, all, corpus(pair('b'), pair('c'), pair('a'))),
    );
    await press('1');
    assert.equal(document.getText(), corpus(pair('b', 'entails: yes'), pair('c'), pair('a')));
  });

  it('labels no other pair when its own is deleted', async () => {
    const document = await start(corpus(pair('a'), pair('b')));
    await editFromElsewhere(document, (edit) => edit.delete(document.uri, new vscode.Range(0, 0, 4, 0)));
    await press('1');
    assert.equal(document.getText(), pair('b'));
  });

  it('does not let a key too many relabel the last pair', async () => {
    const document = await start(corpus(pair('a'), pair('b')));
    await press('1122');
    await sleep(300);
    await press('2');
    assert.equal(document.getText(), corpus(pair('a', 'entails: yes'), pair('b', 'entails: yes')));
  });

  it('goes back along the way it came, and a label clears "unsure"', async () => {
    const document = await start(corpus(pair('a'), pair('done', 'entails: no'), pair('b'), pair('c'), pair('d')));
    await press('ujbb12s');
    const expected = [pair('a', 'entails: yes'), pair('done', 'entails: no'), pair('b', 'entails: no')];
    assert.equal(document.getText(), corpus(...expected, pair('c', 'skip: yes'), pair('d')));
  });

  it('undoes all the fields of a key at once, and returns to that pair', async () => {
    const document = await start(corpus(pair('a'), pair('b'), pair('c')), {
      task: ['entails', 'general', 'kind'],
      order: 'file',
    });
    await press('11z0');
    const first = pair('a', 'entails: yes', 'general: H', 'kind: semantic');
    assert.equal(document.getText(), corpus(first, pair('b', 'entails: no', 'general: neither'), pair('c')));
  });

  it("mixes its undo with the editor's own", async () => {
    const before = corpus(pair('a'), pair('b'), pair('c').trimEnd());
    const document = await start(before);
    await press('121Z');
    assert.equal(document.getText(), corpus(pair('a', 'entails: yes'), pair('b', 'entails: no'), pair('c').trimEnd()));
    await press('zzz');
    assert.equal(document.getText(), before);
  });

  it('asks for the generality of entailments only', async () => {
    const document = await start(corpus(pair('a', 'entails: no'), pair('b', 'entails: yes')), {
      order: 'needs-general',
    });
    await press('1');
    assert.equal(document.getText(), corpus(pair('a', 'entails: no'), pair('b', 'entails: yes', 'general: H')));
  });

  it('settles a dispute with gold and "confirmed", and keeps the votes', async () => {
    const [agreed, disputed] = ['yes', 'no'].map((vote) => ['entails@ana: yes', `entails@bo: ${vote}`]);
    const document = await start(corpus(pair('a', ...agreed), pair('b', ...disputed)), { order: 'disputes' });
    await press('2');
    const settled = pair('b', ...disputed, 'entails: no', 'confirmed: entails=no');
    assert.equal(document.getText(), corpus(pair('a', ...agreed), settled));
  });

  it('labels an unsaved file, and starts a new pair from a T', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'rte', content: pair('a') });
    const editor = await vscode.window.showTextDocument(document);
    await run('rte.startLabelling');
    await press('1b');
    await run('rte.newPair');
    assert.match(
      document.getText(),
      /entails: yes\r?\n\r?\npair \S+\r?\nT: Ida rows boat a\.\r?\nH: Ida rows boat a\./,
    );
    assert.deepEqual(editor.selection.active, document.lineAt(7).range.end);
  });
});
