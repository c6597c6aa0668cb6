// From a key to the next pair on the screen, in code-server, beside the same edit made with no language server.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, quantile } from 'd3-array';
import { buildSync } from 'esbuild';
import manifest from '../../package.json';
import { writeRte } from '../../server/src/format/writer';
import { CHECKOUT } from '../editor/code-server';
import { Workbench } from '../editor/workbench';
import { realPairs } from './real-pairs';

const SIZES = [3000, 50_000];
const LABELLED = 500;
const [WARM_UP_KEYS, TIMED_KEYS] = [4, 20];
const PAUSE_MS = 700;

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

async function timeKeys(text: string, extension?: string) {
  const editor = await new Workbench().start({ extension, files: { 'pairs.rte': text } });
  try {
    await editor.open('pairs.rte');
    await editor.command('RTE: Start Labelling');
    await editor.shows(new RegExp(`^pair ${LABELLED + 1}\\b`, 'm'));
    await editor.page.waitForTimeout(10_000);
    const times: number[] = [];
    while (times.length < WARM_UP_KEYS + TIMED_KEYS) {
      await editor.page.evaluate(TIME_NEXT_KEY);
      await editor.page.keyboard.press(String(1 + (times.length % 2)));
      times.push(await editor.page.evaluate<number>('window.keyTime'));
      await editor.page.waitForTimeout(PAUSE_MS);
    }
    const timed = times.slice(WARM_UP_KEYS);
    return `${median(timed)!.toFixed(0)} / ${quantile(timed, 0.95)!.toFixed(0)}`;
  } finally {
    await editor.close();
  }
}

export async function benchEditor(dataFolder: string, sizes = SIZES): Promise<void> {
  if (!process.env.CODE_SERVER) return console.log('Key to next pair: skipped, since CODE_SERVER is not set.');
  const bare = buildBareExtension();
  console.log('| Pairs | Key to next pair, ms (median / 95th percentile) | The same edit, no language server |');
  console.log('| --: | --: | --: |');
  for (const size of sizes) {
    const pairs = (await realPairs(dataFolder, size)).map(({ id, fields }, index) => ({
      id,
      fields: fields.filter(({ name }) => index < LABELLED || name !== 'entails'),
    }));
    const text = writeRte({ settings: [], pairs });
    console.log(`| ${size.toLocaleString('en')} | ${await timeKeys(text)} | ${await timeKeys(text, bare)} |`);
  }
}
