// What the benchmarks of the label key share, in the text editor and in the pair view.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from 'd3-array';
import type { Locator } from 'playwright-core';
import { writeRte } from '../../server/src/format/writer';
import type { Workbench } from '../editor/workbench';
import { realPairs } from './real-pairs';

export const LABELLED = 500;
const [WARM_UP_KEYS, TIMED_KEYS] = [3, 20];
const [SETTLE_MS, PAUSE_MS] = [8000, 550];

export const spread = (times: number[]) => `${median(times)!.toFixed(0)} / ${quantile(times, 0.95)!.toFixed(0)}`;

export async function partlyLabelled(dataFolder: string, size: number) {
  const pairs = (await realPairs(dataFolder, size)).map(({ id, fields }, index) => ({
    id,
    fields: fields.filter(({ name }) => index < LABELLED || name !== 'entails'),
  }));
  return writeRte({ settings: [], pairs });
}

export async function startLabelling(editor: Workbench, name: string) {
  await editor.open(name);
  await editor.command('RTE: Start Labelling');
  await editor.shows(new RegExp(`^pair ${LABELLED + 1}\\b`, 'm'));
}

/** `stopwatch` runs in the page of `body` before each key, and leaves a promise of the result in `window.keyTime`. */
export async function timeKeys<Time>(editor: Workbench, body: Locator, stopwatch: string) {
  await sleep(SETTLE_MS);
  const times: Time[] = [];
  while (times.length < WARM_UP_KEYS + TIMED_KEYS) {
    await body.evaluate(stopwatch);
    await sleep(PAUSE_MS);
    await editor.page.keyboard.press(String(1 + (times.length % 2)));
    // Looking at once would take the page's time from the key.
    await sleep(150);
    times.push(await body.evaluate<Time>('window.keyTime'));
  }
  return times.slice(WARM_UP_KEYS);
}
