import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PairFile } from '../../../server/src/features/pair-file';
import { adapt, openBatch } from '../../../server/src/host/batch';
import { Pool } from '../../../server/src/host/pool';
import { scratch } from '../../cli';
import { corpus, pair, trueLabel } from '../../protocol/fixtures';

/** The real worker, except that it dies of one word. */
const FRAGILE = `
  require('node:worker_threads').parentPort.on('message', (call) => JSON.stringify(call).includes('hemlock') && process.exit(1));
  require(${JSON.stringify(resolve('dist/workers/models.js'))});`;

function open(text: string, script: string) {
  const pool = new Pool(4, join(scratch({ 'worker.cjs': script }), 'worker.cjs'));
  onTestFinished(() => pool.stop());
  return openBatch(new PairFile('untitled:a', text), pool);
}

test('a worker that dies is restarted with what it had learned, and the failure stays with its pair', async () => {
  const text = corpus(30, (n) => [trueLabel(n + 1)]) + pair('bad', 'He drank hemlock.', 'He drank.');
  const batch = await open(text, FRAGILE);
  const { entries } = batch.file;
  await adapt(batch, {});
  const reportsOn = async (some: typeof entries) => {
    const reports = [];
    for await (const [, report] of batch.models.reports(some)) reports.push(report);
    return reports;
  };
  const [before] = await reportsOn([entries[1]]);
  expect(before.entails).toBe(false);
  const [bad, after] = await reportsOn([entries[31], entries[1]]);
  expect(bad.note).toContain('the worker stopped');
  expect(after).toEqual(before);
  const together = await Promise.all([entries[31], entries[2]].map((entry) => batch.gate.analyse(entry)));
  expect(together).toMatchObject([{ failure: expect.any(String) }, { anchors: expect.any(Array) }]);
});

test('a worker that cannot start is given up on, and every request is still answered', async () => {
  const { file, gate } = await open(corpus(500), 'throw new Error("out of luck")');
  expect(gate.problems).toMatchObject([{ message: expect.stringContaining('out of luck') }]);
  for (const entry of file.entries.slice(1)) expect(await gate.judge(entry)).toBeNull();
});
