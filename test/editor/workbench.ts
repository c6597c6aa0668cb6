// The editor as a person uses it: real keys, the mouse, and what is on the screen.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, launchCodeServer, type CodeServer, type LaunchOptions } from './code-server';
import { eventually } from './eventually';

export const THEMES = {
  light: { name: 'Light Modern', selector: '.monaco-workbench.vs' },
  dark: { name: 'Dark Modern', selector: '.monaco-workbench.vs-dark' },
  'high-contrast': { name: 'Dark High Contrast', selector: '.monaco-workbench.hc-black' },
};
export type Theme = keyof typeof THEMES;

export class Workbench {
  private server!: CodeServer;

  async start(options?: LaunchOptions) {
    this.server = await launchCodeServer(options);
    await this.reload();
    return this;
  }

  async close() {
    await this.server?.close();
  }

  get page() {
    return this.server.page;
  }

  /** Closes the window and opens it again on the same profile. */
  async reload() {
    await this.server.load();
    await this.page.locator('.explorer-folders-view, .editor-instance').first().waitFor({ timeout: 90_000 });
  }

  path(name: string) {
    return join(this.server.folder, name);
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  /** Opens a file of the workspace, after writing it if `text` is given. */
  async open(name: string, text?: string) {
    if (text !== undefined) writeFileSync(this.path(name), text);
    await this.quickAccess(this.path(name), name);
    await this.page.locator('.tab.active', { hasText: name }).first().waitFor();
    await this.page.locator('.editor-instance .monaco-editor.focused .view-line').first().waitFor();
  }

  /** Runs a command from the palette, such as "RTE: Go to Pair". */
  async command(title: string) {
    await this.quickAccess(`>${title}`, title);
  }

  /** The palette lists what there is when it opens, so while extensions load it has to be opened again. */
  private quickAccess(typed: string, row: string) {
    return eventually(async () => {
      if (await this.quickInput.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.quickInput.fill(typed, { timeout: 3000 });
      await this.pickRow(row).waitFor({ timeout: 3000 });
    }, 60).then(() => this.pickRow(row).click());
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget .quick-input-box input');
  }

  /** The first row of the open pick list that holds this text. */
  pickRow(text: string | RegExp) {
    return this.page.locator('.quick-input-widget:visible .monaco-list-row', { hasText: text }).first();
  }

  /** Saves the active file, which is `name`, and gives what is then on disk. */
  async save(name: string) {
    await this.page.keyboard.press('Control+s');
    await this.page.locator('.tab.dirty', { hasText: name }).waitFor({ state: 'detached' });
    return this.read(name);
  }

  async saveAll() {
    await this.command('File: Save All');
    await this.page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
  }

  /** Presses keys at a steady rate, without waiting for the editor to take them. */
  async pressAtRate(keys: Iterable<string>, perSecond: number) {
    const presses = [];
    let due = Date.now();
    for (const key of keys) {
      presses.push(this.page.keyboard.down(key), this.page.keyboard.up(key));
      due += 1000 / perSecond;
      await this.page.waitForTimeout(Math.max(0, due - Date.now()));
    }
    await Promise.all(presses);
  }

  /** The lines on the screen, with each inlay hint in ‹ ›. */
  async lines() {
    const lines = await this.page
      .locator('.editor-instance .view-line')
      .evaluateAll((all: HTMLElement[]) =>
        all
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) =>
            [...line.querySelectorAll(':scope > span > span')]
              .map((span) => (span.className.includes('dyn-rule-') ? `‹${span.textContent}›` : span.textContent))
              .join(''),
          ),
      );
    return lines.map((line) => line.replaceAll('›‹', '').replace(/[\u00a0\u200a]/g, ' '));
  }

  /** Waits until the editor shows text, hints included, that matches. */
  async shows(pattern: RegExp) {
    await eventually(async () => assert.match((await this.lines()).join('\n'), pattern));
  }

  /** The middle of `word` on the first line that holds `line`. */
  async pointAt(line: string, word: string) {
    const point = await this.page
      .locator('.editor-instance .view-line', { hasText: line })
      .first()
      .evaluate((element, word) => {
        for (const { firstChild: text } of element.querySelectorAll(':scope > span > span')) {
          const start = text?.textContent?.replaceAll('\u00a0', ' ').indexOf(word) ?? -1;
          if (!text || start < 0) continue;
          const range = new Range();
          range.setStart(text, start);
          range.setEnd(text, start + word.length);
          const { x, y, width, height } = range.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        }
        return null;
      }, word);
    assert.ok(point, `no "${word}" on the line with "${line}"`);
    return point;
  }

  /** Rests the mouse on a word, and gives the hover once it matches. */
  hover(line: string, word: string, expected = /\w/) {
    const hover = this.page.locator('.monaco-hover:visible').first();
    return eventually(async () => {
      const { x, y } = await this.pointAt(line, word);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 2 });
      await hover.filter({ hasText: expected, hasNotText: 'Loading...' }).waitFor({ timeout: 4000 });
      return hover;
    });
  }

  get statusBar() {
    return this.page.locator('.statusbar');
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  /** The page inside the webview that is showing. */
  get webview() {
    return this.page.locator('iframe.webview:visible').last().contentFrame().frameLocator('#active-frame');
  }

  async setTheme(theme: Theme) {
    await this.command('Preferences: Color Theme');
    await this.pickRow('Modern').waitFor();
    await this.quickInput.fill(THEMES[theme].name);
    await this.pickRow(THEMES[theme].name).click();
    await this.page.locator(THEMES[theme].selector).waitFor();
  }

  async screenshot(name: string) {
    await this.page.screenshot({ path: join(CHECKOUT, 'build', 'screenshots', `${name}.png`) });
  }
}

/** One editor for the tests of the enclosing `describe`. A test that fails leaves a screenshot. */
export function useWorkbench(options?: LaunchOptions) {
  const workbench = new Workbench();
  before(() => workbench.start(options));
  afterEach(async function () {
    const { state, title } = this.currentTest!;
    if (state === 'failed') await workbench.screenshot(`failed-${title.replace(/\W+/g, '-').slice(0, 60)}`);
  });
  after(() => workbench.close());
  return workbench;
}
