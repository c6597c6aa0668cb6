// From a key to the next pair on the screen, in code-server, beside the same edit made with no language server.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../../package.json';
import { CHECKOUT } from '../editor/code-server';
import { Workbench } from '../editor/workbench';
import { partlyLabelled, spread, startLabelling, timeKeys } from './keys';

const SIZES = [3000, 50_000];

/** Our manifest and grammar, around an extension that only makes the edit. */
function buildBareExtension() {
  const folder = join(CHECKOUT, 'build', 'bare-extension');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  cpSync(join(CHECKOUT, 'syntaxes'), join(folder, 'syntaxes'), { recursive: true });
  const [entry, outfile] = [join(__dirname, 'bare-extension.ts'), join(folder, manifest.main)];
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', external: ['vscode'] });
  return folder;
}

/** Runs in the page: from the key going down until the cursor is drawn on another line. */
const TIME_NEXT_KEY = `window.keyTime = new Promise((done) => addEventListener('keydown', ({ timeStamp }) => {
  const line = () => document.querySelector('.active-line-number')?.textContent;
  const before = line();
  const observer = new MutationObserver(() => {
    if (!line() || line() === before) return;
    observer.disconnect();
    done(performance.now() - timeStamp);
  });
  observer.observe(document.querySelector('.margin-view-overlays'), { childList: true, subtree: true });
}, { capture: true, once: true })), undefined`;

async function timeFiles(files: Record<string, string>, extension?: string) {
  const editor = await new Workbench().start({ extension, files });
  try {
    const results: string[] = [];
    for (const name of Object.keys(files)) {
      await startLabelling(editor, name);
      results.push(spread(await timeKeys<number>(editor, editor.page.locator('body'), TIME_NEXT_KEY)));
      await editor.command('View: Revert and Close Editor');
    }
    return results;
  } finally {
    await editor.close();
  }
}

export async function benchEditor(dataFolder: string): Promise<void> {
  if (!process.env.CODE_SERVER) return console.log('Key to next pair: skipped, since CODE_SERVER is not set.');
  const files: Record<string, string> = {};
  for (const size of SIZES) files[`${size}.rte`] = await partlyLabelled(dataFolder, size);
  const [ours, bare] = [await timeFiles(files), await timeFiles(files, buildBareExtension())];
  console.log('| Pairs | Key to next pair, ms (median / 95th percentile) | The same edit, no language server |');
  console.log('| --: | --: | --: |');
  SIZES.forEach((size, i) => console.log(`| ${size.toLocaleString('en')} | ${ours[i]} | ${bare[i]} |`));
}
