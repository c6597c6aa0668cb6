import assert from 'node:assert/strict';
import { burst, labelAndUndo } from './burst';
import { eventually } from './eventually';
import { useWorkbench } from './workbench';

const pair = (id: string, ...fields: string[]) =>
  [`pair ${id}`, `T: Ida rows ${id}.`, 'H: Ida rows.', ...fields, ''].join('\n');

describe('keys in the text editor', () => {
  const when = 'resource in rte.labelling && editorTextFocus && editorLangId == rte';
  const editor = useWorkbench({
    keybindings: [{ key: 'g', command: 'rte.key', args: { entails: 'yes', general: 'H' }, when }],
  });
  const mode = () => editor.statusBar.getByText('Labelling · Esc');
  const type = (text: string) => editor.page.keyboard.type(text, { delay: 80 });

  async function start() {
    await editor.statusBar
      .getByText(/labelling/i)
      .first()
      .waitFor();
    await editor.page.keyboard.press('Alt+m');
    await mode().waitFor();
  }

  it('labels 200 pairs at 10 keys a second, and undoes them all', () => labelAndUndo(editor, 'fast.rte', start));

  it('leaves typing alone before the mode, after Escape, and once a word is begun', async () => {
    await editor.open('typing.rte', pair('a'));
    await type('# 1 sun\n');
    await start();
    await editor.page.keyboard.press('Escape');
    await mode().waitFor({ state: 'hidden' });
    await type('# 2 buns\n');
    await start();
    await editor.page.keyboard.press('Shift+Digit3');
    await mode().waitFor({ state: 'hidden' });
    await type(' 3 nuns\n');
    assert.equal(await editor.save('typing.rte'), `# 1 sun\n# 2 buns\n# 3 nuns\n${pair('a')}`);
  });

  it('takes a note, a rebound key, a clicked pair and an answer from the list', async () => {
    await editor.open('more.rte', ['a', 'b', 'c'].map((id) => pair(id)).join('\n'));
    await start();
    await type('n');
    await editor.quickInput.waitFor();
    await type('1 sun\ng');
    await editor.shows(/general: H/);
    const { x, y } = await editor.pointAt('pair c', 'c');
    await editor.page.mouse.click(x, y);
    await type('2o');
    await editor.pickRow('contradiction').click();
    await editor.shows(/contradiction/);
    const first = pair('a', 'note: 1 sun', 'entails: yes', 'general: H');
    const expected = [first, pair('b', 'entails: contradiction'), pair('c', 'entails: no')];
    assert.equal(await editor.save('more.rte'), expected.join('\n'));
  });

  it('resumes the task and the place after a restart', async () => {
    await editor.open('resume.rte', burst(20).before);
    await editor.statusBar.getByText('entails + general').click();
    await editor.pickRow('File order').click();
    await editor.pickRow('Which side is more general').click();
    await editor.statusBar.getByText(/^general · /).waitFor();
    await type('jjj1');
    await editor.shows(/general: H/);
    await editor.save('resume.rte');
    await editor.command('View: Close All Editors');
    await editor.reload();
    await editor.open('resume.rte');
    await mode().waitFor();
    await type('2');
    await editor.shows(/general: T/);
    await eventually(
      async () => assert.match(await editor.save('resume.rte'), /pair p5\nT: .*\nH: .*\ngeneral: T\n/),
      5,
    );
  });
});
