// Each view in each theme, wide and narrow: it fits, axe-core accepts it, and a screenshot is left to look at.
import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { teamCorpus } from '../views-corpus';
import { assertAccessible, assertFits, card, goToPair, openAlone, showView } from './views';
import { THEMES, useWorkbench, type Theme } from './workbench';

const WIDTHS = { wide: 2000, narrow: 760 };

const PAIRS = `task: entails, general

pair short
T: The old terrier devoured a sausage in the kitchen.
H: The dog ate a hot sausage.
entails: no
general: mixed
entails@a: yes
entails@b: no
note@b: T does not say that it was hot.

pair long
T: After three weeks of heavy rain, which had already closed the coast road and flooded the lower streets of several fishing villages, the regional council announced on Tuesday that engineers from a Danish company would rebuild the old stone bridge at Marlow Creek before the winter, although farmers who depend on the crossing said that earlier promises had come to nothing, and the opposition, which has long argued for a tunnel, warned that the budget of twelve million euros would not cover even half of the work that a recent survey of the foundations had found to be urgently needed.
H: A European firm will repair the bridge at Marlow Creek for twenty million euros.
`;
const HEBREW = 'language: he\n\npair rtl\nT: הכלב הקטן רץ בגינה עם הילדים בבוקר.\nH: הכלב רץ עם חתול בגינה.\n';

describe('the look of the views', () => {
  const editor = useWorkbench({ settings: { 'workbench.activityBar.location': 'hidden' } });
  before(() => editor.command('View: Toggle Primary Side Bar Visibility'));

  async function lookAt(name: string, view: FrameLocator, themes = Object.keys(THEMES) as Theme[]) {
    for (const theme of themes) {
      await editor.setTheme(theme);
      await view.locator(`body.vscode-${theme}`).waitFor();
      for (const [size, width] of Object.entries(WIDTHS)) {
        await editor.page.setViewportSize({ width, height: 1100 });
        await view
          .locator('body')
          .evaluate(
            (_, width) =>
              new Promise((done) => setInterval(() => Math.abs(2 * innerWidth - width) < 60 && done(0), 200)),
            width,
          );
        await editor.screenshot(`${name}-${theme}-${size}`);
        await assertFits(view);
        await assertAccessible(view);
      }
    }
  }

  async function pairView(name: string, text: string, id: string) {
    await openAlone(editor, name, text);
    await goToPair(editor, id);
    const view = await showView(editor, 'Pair');
    await view.locator('.lines path').first().waitFor({ state: 'attached' });
    return view;
  }

  it('a pair in dispute, with the guidelines', async () => {
    const view = await pairView('short.rte', PAIRS, 'short');
    await view.getByText('Guidelines', { exact: true }).dispatchEvent('click');
    await view.locator('.guidelines').waitFor();
    await lookAt('pair-view', view);
  });

  it('a T of 100 words', async () => {
    await lookAt('pair-view-long', await pairView('long.rte', PAIRS, 'long'), ['light']);
  });

  it('right-to-left text without trees', async () => {
    const view = await pairView('hebrew.rte', HEBREW, 'rtl');
    assert.equal(await view.locator('p.t').evaluate((side) => getComputedStyle(side).direction), 'rtl');
    await view.getByText('This pair has no trees').waitFor();
    await lookAt('pair-view-rtl', view, ['dark']);
  });

  it('the corpus, and the pairs behind a bar', async () => {
    await openAlone(editor, 'team.rte', teamCorpus(400));
    const view = await showView(editor, 'Corpus');
    await view.locator('.curve svg').waitFor({ timeout: 90_000 });
    await lookAt('corpus-view', view);
    await card(view, 'Progress')
      .getByRole('button', { name: /in dispute/ })
      .click();
    await view.locator('.pair-list li').first().waitFor();
    await lookAt('corpus-view-pairs', view, ['light']);
  });
});
