// npm run fuzz -- SECONDS [TARGET…]. Each target runs in a worker, under caps on memory and on the time of one case.
// A case is a function of its seed, so RTE_SEED set to a reported seed starts with that case again.
import { once } from 'node:events';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../../server/src/support/errors';
import { seededRandom } from '../../server/src/support/random';
import { TARGETS } from './targets';

const HANG_SECONDS = 10;
const HEAP_MB = 700;
const FIRST_SEED = Number(process.env.RTE_SEED ?? 1);

async function fuzz({ name, seconds, seed }: { name: string; seconds: number; seed: Int32Array }) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; seed[0]++) {
    try {
      await TARGETS[name](seededRandom(seed[0]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

async function supervise(name: string, seconds: number) {
  const seed = new Int32Array(new SharedArrayBuffer(4)).fill(FIRST_SEED);
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB };
  const worker = new Worker(__filename, { workerData: { name, seconds, seed }, resourceLimits });
  // CPU time, so that a busy machine is not taken for a hang.
  let progress = { seed: NaN, at: process.cpuUsage() };
  const watch = setInterval(() => {
    if (progress.seed !== seed[0]) progress = { seed: seed[0], at: process.cpuUsage() };
    else if (process.cpuUsage(progress.at).user > 1e6 * HANG_SECONDS) worker.emit('error', new Error('it hangs'));
  }, 1000);
  try {
    await once(worker, 'exit');
    console.log(`${name}: ${seed[0] - FIRST_SEED} cases in ${seconds} s, no fault`);
  } catch (error) {
    console.log(`${name}: seed ${seed[0]} fails`, error);
    process.exitCode = 1;
    await worker.terminate();
  }
  clearInterval(watch);
}

async function main([seconds, ...chosen]: string[]) {
  if (!(Number(seconds) > 0) || chosen.some((name) => !Object.hasOwn(TARGETS, name))) {
    console.error(`Usage: npm run fuzz -- SECONDS [TARGET…]\nTargets: ${Object.keys(TARGETS).join(', ')}`);
    process.exit(2);
  }
  for (const name of chosen.length > 0 ? chosen : Object.keys(TARGETS)) await supervise(name, Number(seconds));
}

void (isMainThread ? main(process.argv.slice(2)) : fuzz(workerData));
