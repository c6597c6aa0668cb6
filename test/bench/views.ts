// From a key to the next pair in the pair view, in code-server, and the corpus view on a large file, at the protocol.
import { setTimeout as sleep } from 'node:timers/promises';
import { max } from 'd3-array';
import { writeRte } from '../../server/src/format/writer';
import { showView } from '../editor/views';
import { Workbench } from '../editor/workbench';
import { Client } from '../protocol/client';
import { LABELLED, partlyLabelled, spread, startLabelling, timeKeys } from './keys';
import { realPairs } from './real-pairs';

/** Runs in the view: from the key going down until the page holds the next pair, and then its reading too. */
const TIME_NEXT_KEY = `window.keyTime = new Promise((done) => addEventListener('keydown', ({ timeStamp }) => {
  const heading = () => document.querySelector('h1').textContent;
  const before = heading();
  let pair;
  const observer = new MutationObserver(() => {
    if (heading() === before) return;
    pair ??= performance.now() - timeStamp;
    if (!document.querySelector('.suggestion')) return;
    observer.disconnect();
    done([pair, performance.now() - timeStamp]);
  });
  observer.observe(document.body, { childList: true, subtree: true });
}, { capture: true, once: true })), undefined`;

async function benchPairView(dataFolder: string) {
  if (!process.env.CODE_SERVER) return console.log('The pair view: skipped, since CODE_SERVER is not set.');
  const editor = await new Workbench().start({ files: { 'pairs.rte': await partlyLabelled(dataFolder, 3000) } });
  try {
    await startLabelling(editor, 'pairs.rte');
    const body = (await showView(editor, 'Pair')).locator('body');
    await body.getByRole('heading', { name: `Pair ${LABELLED + 1} of` }).waitFor();
    const times = await timeKeys<number[]>(editor, body, TIME_NEXT_KEY);
    const [toPair, toReading] = [0, 1].map((i) => spread(times.map((both) => both[i])));
    console.log(`| Pair view, 3,000 pairs: key to next pair, ms (median / 95th percentile) | ${toPair} |`);
    console.log(`| … and to its lines, verdict and trees | ${toReading} |`);
  } finally {
    await editor.close();
  }
}

async function benchCorpusView(dataFolder: string) {
  const pairs = (await realPairs(dataFolder, 50_000)).map(({ id, fields }, index) => ({
    id,
    fields: [...fields, ...[2, 3].map((who) => ({ name: `entails@v${who}`, value: index % who ? 'yes' : 'no' }))],
  }));
  const client = await Client.start();
  // Otherwise the server's own learning would share the cores.
  client.configure({ learning: false, doubts: false });
  try {
    const file = client.open(writeRte({ settings: [], pairs }));
    await file.ask('rte/settled');
    const waits: number[] = [];
    for (const part of ['counts', 'agreement', 'shortcuts', 'learning']) {
      const start = performance.now();
      let end: number | undefined;
      const answer = file.ask('rte/corpusView', { part }).finally(() => (end = performance.now()));
      while (end === undefined) {
        const sent = performance.now();
        await file.ask('rte/move', { to: 'below', queue: { order: 'file' } });
        waits.push(performance.now() - sent);
        await sleep(10);
      }
      await answer;
      console.log(`| Corpus view, 50,000 pairs: ${part}, s | ${((end - start) / 1000).toFixed(2)} |`);
    }
    console.log(
      `| … a key's request meanwhile, ms (median / 95th percentile / worst) | ${spread(waits)} / ${max(waits)!.toFixed(0)} |`,
    );
  } finally {
    client.stop();
  }
}

export async function benchViews(dataFolder: string): Promise<void> {
  console.log('| The views | Time |\n| --- | --: |');
  await benchPairView(dataFolder);
  await benchCorpusView(dataFolder);
}
