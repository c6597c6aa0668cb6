// The two views, as the editor tests open and check them.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import type { FrameLocator } from 'playwright-core';
import { eventually } from './eventually';
import type { Workbench } from './workbench';

export async function showView(editor: Workbench, name: 'Pair' | 'Corpus') {
  await editor.command(`RTE: Show ${name} View`);
  await editor.page.locator('.tab.active', { hasText: `${name} View` }).waitFor();
  const view = editor.webview;
  await view.locator(name === 'Pair' ? '.controls' : '.cards, .notice').waitFor();
  await eventually(async () => assert.ok(await view.locator('body').evaluate(() => document.hasFocus())));
  return view;
}

/** Leaves the file alone in the window, with the cursor on its first pair. */
export async function openAlone(editor: Workbench, name: string, text?: string) {
  await editor.saveAll();
  await editor.command('View: Close All Editor Groups');
  await editor.page.locator('.tab').first().waitFor({ state: 'detached' });
  await editor.open(name, text);
  await editor.statusBar.getByText(/\d+ \/ \d/).waitFor();
}

export async function goToPair(editor: Workbench, id: string) {
  await editor.command('RTE: Go to Pair');
  // The palette and the search share one input box.
  await editor.page.getByPlaceholder('An id').fill(id);
  await editor.pickRow(id).waitFor();
  await editor.page.keyboard.press('Enter');
  // The text takes the focus a moment later, which would close a palette that was opened too soon.
  await editor.page.locator('.breadcrumbs-control').getByText(id, { exact: true }).waitFor();
  await editor.page.locator('.editor-instance .monaco-editor.focused').waitFor();
}

export const card = (view: FrameLocator, title: string) =>
  view.locator('.card', { has: view.getByRole('heading', { name: title }) });

export async function assertAccessible(view: FrameLocator) {
  const body = view.locator('body');
  // The debugging protocol is not subject to the page's content security policy.
  await body.evaluate((_, source) => void (0, eval)(source), axe.source);
  const { violations } = await body.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run(document));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
    [],
  );
}

/** Nothing makes the page itself scroll sideways. */
export async function assertFits(view: FrameLocator) {
  const overflow = await view.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
  assert.ok(overflow <= 1, `the page is ${overflow} pixels too wide`);
}
