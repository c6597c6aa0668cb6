import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './code-server';
import { eventually } from './eventually';
import { THEMES, useWorkbench, type Theme } from './workbench';

const EXAMPLE = readFileSync(join(CHECKOUT, 'examples', 'tour.rte'), 'utf8');
const MARKUP = '$(bug) <b>x</b> **y** [z](command:noop)';
const asRead = (text: string) => text.replaceAll('\u200b', '');

describe('the text editor on the screen', () => {
  const editor = useWorkbench();
  const unsupportedWords = () =>
    editor.page
      .locator('.view-overlays .cdr')
      .evaluateAll((marks) => marks.filter((mark) => getComputedStyle(mark).borderBottomStyle === 'dotted').length);

  it('draws hints, a doubt, a hover and the mode in every theme', async () => {
    await editor.open('tour.rte', EXAMPLE);
    await editor.shows(/H: The heron‹.› eats‹. ↑› a frog‹.›\./);
    await editor.page.locator('.squiggly-info').first().waitFor();
    for (const theme of Object.keys(THEMES) as Theme[]) {
      await editor.setTheme(theme);
      await editor.hover('entails: no', 'entails', /The model is/);
      await editor.screenshot(`hover-${theme}`);
      await editor.command('RTE: Start Labelling');
      await editor.shows(/try-1‹/);
      await editor.screenshot(`labelling-${theme}`);
      await editor.page.keyboard.press('Escape');
      await editor.page.keyboard.press('Control+Home');
      await editor.shows(/pair wrong-label‹/);
    }
  });

  it('marks unsupported words, and takes every suggestion away when the file turns blind', async () => {
    await editor.open('blind.rte', 'T: A heron eats a frog.\nH: A heron eats a frog in Lisbon.\n');
    await eventually(async () => assert.ok((await unsupportedWords()) > 0));
    await editor.shows(/‹/);
    await editor.page.keyboard.insertText('suggestions: never\n');
    await editor.statusBar.getByText('blind').waitFor();
    await editor.shows(/^[^‹]+$/);
    await eventually(async () => assert.equal(await unsupportedWords(), 0));
    await editor.command('RTE: Choose Task and Order');
    await editor.pickRow('File order').waitFor();
    assert.equal(await editor.pickRow(/Least sure|Doubted/).count(), 0);
    await editor.page.keyboard.press('Escape');
  });

  it('keeps markup in a pair as text, in hovers and in the list of pairs', async () => {
    const filler = 'T: A cat sits.\nH: A cat sits down.\n\n'.repeat(40);
    await editor.open(
      'markup.rte',
      `pair first\nT: A heron eats ${MARKUP}.\nH: A heron eats.\n\n${filler}pair ${MARKUP}\nT: ${MARKUP}\nH: last ${MARKUP}\n`,
    );
    const hover = await editor.hover('pair first', 'first', /general|different/);
    assert.equal(await hover.locator('.codicon-bug, b, a[data-href*="noop"], strong:text-is("y")').count(), 0);
    await editor.page.keyboard.press('Alt+j');
    await editor.quickInput.fill('last');
    const row = editor.pickRow('last');
    assert.equal(asRead(await row.innerText()).split(MARKUP).length - 1, 3);
    assert.equal(await row.locator('.codicon-bug').count(), 0);
    await editor.screenshot('go-to-pair');
    await editor.page.keyboard.press('Enter');
    await editor.shows(/^H: last/m);
  });
});
