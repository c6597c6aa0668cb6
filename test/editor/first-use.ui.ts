import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { eventually } from './eventually';
import { useWorkbench } from './workbench';

describe('first use, in a folder that is not trusted', () => {
  const editor = useWorkbench({
    untrusted: true,
    files: { 'größe.txt': 'Der Hund bellt laut.\nDas Tier schläft.\nEin Hund ist ein Tier.\n' },
  });

  it('goes from the walkthrough to a label on a copy of the example', async () => {
    await editor.statusBar.getByText('Restricted Mode').waitFor();
    // The editor registers walkthroughs some seconds after commands.
    await eventually(async () => {
      await editor.command('RTE: Get Started');
      await editor.page.locator('.monaco-button', { hasText: 'Open the Example' }).click({ timeout: 5000 });
    });
    await editor.shows(/eats‹. ↑›/);
    await editor.page.locator('.tab', { hasText: 'Untitled' }).waitFor();
    await editor.screenshot('walkthrough');
    await editor.page.getByText('Label with one key').click();
    await editor.page.locator('.getting-started-step.expanded', { hasText: 'one key' }).waitFor();
    await editor.page.locator('.monaco-button', { hasText: 'Start Labelling' }).click();
    await editor.statusBar.getByText('Labelling · Esc').waitFor();
    await editor.page.locator('.monaco-editor.focused').waitFor();
    await editor.page.keyboard.press('3');
    await editor.shows(/^entails: neutral/m);
  });

  it('builds a count index', async () => {
    await editor.command('RTE: Build a Count Index');
    await editor.pickRow('größe.txt').click();
    await editor.page.getByText('The language of the text').first().waitFor();
    await editor.quickInput.fill('de');
    await editor.page.keyboard.press('Enter');
    await editor.page.locator('.quick-input-widget .monaco-button', { hasText: 'OK' }).click();
    await editor.notification('counts 12 words in 3 documents').waitFor();
    assert.ok(existsSync(editor.path('counts-de.bin')));
  });
});
