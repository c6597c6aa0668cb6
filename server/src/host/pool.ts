import { setTimeout } from 'node:timers/promises';
import { Thread, workerScript } from './thread';
import type { ModelFunctions } from './workers/models';

export type ModelThread = Thread<ModelFunctions>;

/** Whole-file work rests for this long after a request, so that a burst of typing never waits behind it. */
const QUIET_MS = 60;

/** The workers that all files share. The first one answers the requests. */
export class Pool {
  threads: readonly ModelThread[] = [];
  private lastRequest = -Infinity;

  /** A request waits for at most one batch, so the editor's are of one pair. */
  constructor(
    private readonly batchSize = 1,
    private readonly script = workerScript('models'),
  ) {
    this.grow(1);
    // The models load while the first file is still being read. A fault here comes up again with that file.
    this.threads[0].call('warmUp').catch(() => undefined);
  }

  /** Only while no file is using the pool. */
  grow(size: number): void {
    while (this.threads.length < size) this.threads = [...this.threads, new Thread(this.script)];
  }

  forRequest(): ModelThread {
    this.lastRequest = performance.now();
    return this.threads[0];
  }

  /** Works through the items on all threads, and yields each with its result, in order. */
  async *map<Item, Result>(
    items: readonly Item[],
    work: (thread: ModelThread, batch: Item[]) => Promise<Result[]>,
    signal?: AbortSignal,
  ): AsyncGenerator<[Item, Result]> {
    const { threads, batchSize } = this;
    const ahead = batchSize === 1 ? threads.length : 4 * threads.length;
    const load = threads.map(() => 0);
    const running: Promise<[Item, Result][]>[] = [];
    for (let from = 0; from < items.length; from += batchSize) {
      if (from > 0) await this.quiet();
      if (signal?.aborted) break;
      const batch = items.slice(from, from + batchSize);
      const lane = load.indexOf(Math.min(...load));
      load[lane]++;
      const results = work(threads[lane], batch).finally(() => load[lane]--);
      running.push(results.then((all) => batch.map((item, i) => [item, all[i]])));
      if (running.length >= ahead) yield* await running.shift()!;
    }
    for (const results of running) yield* await results;
  }

  stop(): void {
    for (const thread of this.threads) thread.stop();
  }

  private async quiet(): Promise<void> {
    while (performance.now() - this.lastRequest < QUIET_MS) await setTimeout(QUIET_MS / 2);
  }
}
