import assert from 'node:assert/strict';
import { teamCorpus } from '../views-corpus';
import { card, openAlone, showView } from './views';
import { useWorkbench } from './workbench';

const MARKUP = '<img src=x> **bold** [run](command:workbench.action.closeWindow) $(zap)';
const MODEL_CARDS = ['Shortcuts in the data', 'accuracy as labels grow', 'Rewrite rules learned'];

describe('the corpus view', () => {
  const editor = useWorkbench();

  async function viewOf(name: string, text: string) {
    await openAlone(editor, name, text);
    return showView(editor, 'Corpus');
  }

  it('fills every card, and follows the labelling', async () => {
    const view = await viewOf('team.rte', teamCorpus(100));
    await card(view, 'Progress').getByText('70 of 100 done').waitFor();
    await card(view, 'Agreement')
      .getByText(/α 0\.\d\d/)
      .waitFor();
    await card(view, 'Shortcuts')
      .getByRole('button', { name: /H alone/ })
      .waitFor();
    await card(view, 'accuracy').getByText('after 70 labels').waitFor();
    assert.equal(await view.locator('.curve circle').count(), 3);

    await editor.page.locator('.view-line').first().click();
    await editor.command('RTE: Start Labelling');
    await editor.statusBar.getByText('Esc to type').waitFor();
    await editor.page.keyboard.press('1');
    await card(view, 'Progress').getByText('71 of 100 done').waitFor();
    await card(view, 'accuracy').getByText('after 71 labels').waitFor();
  });

  it('leads from a chart to a pair in the text, by keyboard alone', async () => {
    const view = await viewOf('leads.rte', `${teamCorpus(60)}\npair last\nT: ${MARKUP}\nH: Far down.\nskip: yes\n`);
    const skipped = view.getByRole('button', { name: /^skipped/ });
    await skipped.waitFor();
    for (let tabs = 0; !(await skipped.evaluate((bar) => bar === document.activeElement)); tabs++) {
      assert.ok(tabs < 5, 'Tab does not reach the bar');
      await editor.page.keyboard.press('Tab');
    }
    await editor.page.keyboard.press('Enter');
    await view.locator('.pair-list li', { hasText: MARKUP }).waitFor();
    assert.equal(await view.locator('body :is(img, a, .codicon)').count(), 0);
    for (const key of ['Tab', 'Tab', 'Enter']) await editor.page.keyboard.press(key);
    await editor.shows(/pair last/);
  });

  it('shows nothing from the models under `never`', async () => {
    const view = await viewOf('never.rte', `suggestions: never\n\n${teamCorpus(100)}`);
    await card(view, 'Progress').getByText('70 of 100 done').waitFor();
    for (const title of MODEL_CARDS) {
      await card(view, title).getByText('suggestions: never').waitFor();
      assert.equal(await card(view, title).locator('button, svg').count(), 0);
    }
  });

  it('studies only the labelled pairs under `after-label`', async () => {
    // Votes give a pair a label to learn from, but it is still to be labelled here.
    const voted = teamCorpus(100).replace(/^entails: .*\n/gm, '');
    const view = await viewOf(
      'after.rte',
      `suggestions: after-label\n\n${voted}\n${teamCorpus(40).replaceAll('pair g', 'pair h')}`,
    );
    await card(view, 'accuracy').getByText('after 28 labels').waitFor();
    await card(view, 'Shortcuts').getByText('on 28 pairs').waitFor();
    await card(view, 'Shortcuts')
      .getByRole('button', { name: /H alone/ })
      .click();
    await view.locator('.pair-list li').first().waitFor();
    for (const id of await view.locator('.pair-list li b').allTextContents()) assert.match(id, /^h\d+$/);
  });

  it('says what is missing from an empty file and from one without labels', async () => {
    await editor.command('View: Close All Editor Groups');
    await editor.open('empty.rte', '# Nothing yet\n');
    await (await showView(editor, 'Corpus')).getByText('This file has no pairs yet').waitFor();
    const view = await viewOf('fresh.rte', 'T: It rained.\nH: It was wet.\n');
    await card(view, 'Label balance').getByText('No pair has a label yet').waitFor();
    await card(view, 'accuracy')
      .getByText(/needs 20 pairs/)
      .waitFor();
  });
});
