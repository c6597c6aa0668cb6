// Leaves build/screenshots/readme.png, of which media/screenshot.png is a copy.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './code-server';
import { useWorkbench } from './workbench';

describe("the README's picture", () => {
  const editor = useWorkbench({
    viewport: { width: 1480, height: 1000 },
    deviceScaleFactor: 1.25,
    settings: {
      'workbench.colorTheme': 'Dark Modern',
      'workbench.activityBar.location': 'hidden',
      'workbench.layoutControl.enabled': false,
      'workbench.colorCustomizations': { 'editorInlayHint.foreground': '#b8b8b8' },
      'window.commandCenter': false,
      'window.menuBarVisibility': 'hidden',
      'breadcrumbs.enabled': false,
      'editor.lineNumbers': 'off',
      'editor.fontSize': 13,
      'editor.lineHeight': 21,
    },
  });

  it('shows hints, a doubt and the pair view together', async () => {
    await editor.open('tour.rte', readFileSync(join(CHECKOUT, 'examples', 'tour.rte'), 'utf8'));
    await editor.page.keyboard.press('Control+b');
    await editor.page.locator('.squiggly-info').first().waitFor();
    await editor.command('RTE: Show Pair View');
    await editor.page.locator('iframe.webview').waitFor();
    const { x, y } = await editor.pointAt('H: A dog', 'H');
    await editor.page.mouse.click(x, y);
    await editor.webview.getByText('spaniel').first().waitFor();
    await editor.webview
      .getByText(/% sure/)
      .first()
      .waitFor();
    await editor.page.mouse.move(400, 15);
    await editor.page.locator('.monaco-hover:visible').waitFor({ state: 'hidden' });
    await editor.screenshot('readme');
  });
});
