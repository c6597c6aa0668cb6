// Calls into a worker thread. The worker in workers/NAME.ts passes its functions to `serve`.
import { parentPort, Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { packagePath } from './paths';

type Functions = Record<string, (...args: never[]) => unknown>;

/** So that a runaway pair costs a restart of its worker, and not the machine's memory. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 1536 };

export class ThreadDied extends Error {}

export function serve(functions: Functions): void {
  createBirpc(functions, {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
  });
}

/** A worker that starts on the first call, and again on the first call after its death. */
export class Thread<Api extends Functions> {
  /** Goes up when the worker ends, and with it all that it knew. */
  life = 0;
  private running: { worker: Worker; rpc: BirpcReturn<Functions, object, false> } | undefined;

  constructor(private readonly script: string) {}

  /** Rejects with what the function throws, or with ThreadDied. */
  call<Name extends keyof Api & string>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    this.running ??= this.start();
    return this.running.rpc.$call(name, ...args) as Promise<Awaited<ReturnType<Api[Name]>>>;
  }

  stop(cause = 'it was no longer needed'): void {
    const { running } = this;
    this.running = undefined;
    this.life++;
    running?.rpc.$close(new ThreadDied(`the worker stopped: ${cause}`));
    void running?.worker.terminate();
  }

  private start(): NonNullable<typeof this.running> {
    const worker = new Worker(this.script, { resourceLimits: RESOURCE_LIMITS });
    const rpc = createBirpc<Functions, object, false>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => worker.on('message', listener),
        proxify: false,
        timeout: -1,
      },
    );
    let cause = 'it exited';
    worker.on('error', (error) => (cause = error.message));
    worker.on('exit', () => {
      if (this.running?.worker === worker) this.stop(cause);
    });
    return { worker, rpc };
  }
}

export const workerScript = (name: string): string => packagePath('dist', 'workers', `${name}.js`);

/** Runs one job in a worker of its own, which goes when the job ends or the signal aborts. */
export async function runJob<Api extends Functions, Result>(
  worker: string,
  job: (thread: Thread<Api>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const thread = new Thread<Api>(workerScript(worker));
  const stop = (): void => thread.stop();
  signal?.addEventListener('abort', stop);
  try {
    return await job(thread);
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}
