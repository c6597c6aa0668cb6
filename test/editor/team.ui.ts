import assert from 'node:assert/strict';
import { eventually } from './eventually';
import { useWorkbench } from './workbench';

const ROWS = [
  ['A poodle sleeps.', 'A dog sleeps.', 1],
  ['Someone buys fruit.', 'Someone buys apples.', 0],
  ['Mia sprints $(bug) home.', 'Mia runs home.', 1],
  ['The oak fell.', 'The tree fell.', 1],
];
const SHEET = ['first;second;label', ...ROWS.map((row) => row.join(';')), ''].join('\r\n');

describe('a team, with no terminal', function () {
  // Each step builds on the one before.
  this.bail(true);
  const editor = useWorkbench({ files: { 'pairs.csv': SHEET } });
  const prompt = (text: string) =>
    editor.page.locator(`.quick-input-widget:visible input[placeholder*="${text}"]`).waitFor();
  const pick = (row: string | RegExp) => editor.pickRow(row).click();
  const confirm = () => editor.page.locator('.quick-input-widget .monaco-button:visible', { hasText: 'OK' }).click();

  async function type(help: string, text: string) {
    await editor.page.locator('.quick-input-widget:visible').getByText(help).first().waitFor();
    await editor.quickInput.fill(text);
    await editor.page.keyboard.press('Enter');
  }

  async function label(name: string, keys: string, last: RegExp) {
    await editor.open(name);
    await editor.command('RTE: Start Labelling');
    await editor.statusBar.getByText('Esc to type').waitFor();
    await editor.statusBar.getByText('0 / 4').waitFor();
    await editor.pressAtRate(keys, 4);
    await editor.shows(last);
  }

  it('imports a spreadsheet, and asks about its columns and its numbers', async () => {
    await editor.command('RTE: Import Pairs');
    await pick('pairs.csv');
    await pick('Import pairs.csv');
    await confirm();
    await prompt('holds the text');
    assert.equal(await editor.page.locator('.quick-input-list .codicon-bug').count(), 0);
    await editor.screenshot('import-columns');
    await pick('A poodle sleeps.');
    await prompt('holds the hypothesis');
    await pick('A dog sleeps.');
    await pick(/^\s*Import\s*$/);
    await prompt('“1”');
    await editor.screenshot('import-labels');
    await pick('entails: yes');
    await prompt('“0”');
    await pick('entails: no');
    await editor.shows(/H: Someone.*\nentails: no\nsource: pairs.csv/);
  });

  it('splits it, unsaved edits included, into blind working copies', async () => {
    await editor.page.keyboard.press('Control+End');
    await editor.page.keyboard.type('# not saved yet');
    await editor.command('RTE: Split among Annotators');
    await type('Their names', 'ana, bo');
    await pick('Overlap');
    await type('The share of pairs', '100%');
    await editor.pickRow('100%').waitFor();
    await editor.screenshot('split');
    await pick('Write a working copy');
    await editor.notification('dealt 4 pairs').waitFor();
    assert.doesNotMatch(editor.read('pairs.1.ana.rte'), /^entails/m);
    assert.match(await editor.save('pairs.rte'), /rounds: 1[^]*round: 1\n# not saved yet/);
  });

  it('takes the labels of two annotators', async () => {
    await label('pairs.1.ana.rte', '1611', /tree fell.*\nentails: yes/);
    await editor.save('pairs.1.ana.rte');
    await label('pairs.1.bo.rte', '1616', /tree fell.*\nentails: no/);
  });

  it('merges them, one of them unsaved, and settles the dispute', async () => {
    await editor.command('RTE: Merge Working Copies');
    await editor.pickRow('pairs.1.bo.rte').waitFor();
    await confirm();
    await editor.notification('1 open dispute').getByText('Settle the Disputes').click();
    await editor.shows(/oak[^]*entails@bo: no/);
    await editor.statusBar.getByText('1 waiting').waitFor();
    await editor.statusBar.getByText('Esc to type').waitFor();
    await editor.screenshot('dispute');
    await editor.page.keyboard.press('1');
    await editor.shows(/confirmed: entails=yes/);
    assert.match(await editor.save('pairs.rte'), /oak[^]*entails@bo: no[^]*confirmed: entails=yes/);
  });

  it('shows their agreement', async () => {
    await editor.command('RTE: Measure Agreement');
    await pick('Measure the agreement');
    // 8 votes, 5 yes and 3 no, with one pair in disagreement: 1 − 7 · 2 / 30.
    await editor.webview.getByText('0.533').first().waitFor();
  });

  it('releases the corpus, and asks before it does so again', async () => {
    const release = async () => {
      await editor.open('pairs.rte');
      await editor.command('RTE: Release the Corpus');
      await pick('Write train, dev and test');
    };
    await release();
    await editor.webview.getByText('Sources and licences').waitFor();
    await editor.screenshot('dataset-card');
    const released = ['train', 'dev', 'test'].map((part) => editor.read(`pairs-release/${part}.jsonl`)).join('');
    assert.equal(released.trim().split('\n').length, 4);
    assert.doesNotMatch(released, /@ana|@bo/);
    await release();
    await editor.page.locator('.monaco-dialog-box', { hasText: 'exist already' }).getByText('Cancel').click();
  });

  it('exports it with the names and numbers of its source', async () => {
    await editor.command('RTE: Export Pairs');
    await pick('comma-separated');
    await confirm();
    await eventually(() =>
      assert.match(editor.read('pairs-export.csv'), /^first,second,label,.*\nA poodle sleeps.,A dog sleeps.,1,/),
    );
  });
});
