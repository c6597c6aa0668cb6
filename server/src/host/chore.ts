import { setTimeout } from 'node:timers/promises';

/** Background work of which one run at most is under way. */
export class Chore {
  private controller = new AbortController();
  private last: Promise<void> = Promise.resolve();
  private runs = 0;
  private isWaiting = false;

  constructor(
    private readonly work: (signal: AbortSignal) => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isBusy(): boolean {
    return this.runs > 0;
  }

  /** Drops the run under way, and starts another after a delay. */
  restart(delayMs: number): void {
    this.stop();
    this.controller = new AbortController();
    this.enqueue(delayMs);
  }

  /** Makes sure that a run is still to start, and lets the one under way finish. */
  request(delayMs: number): void {
    if (!this.isWaiting) this.enqueue(delayMs);
  }

  stop(): void {
    this.controller.abort();
  }

  async settled(): Promise<void> {
    while (this.isBusy) await this.last;
  }

  private enqueue(delayMs: number): void {
    const { signal } = this.controller;
    this.runs++;
    this.isWaiting = true;
    this.last = this.last
      .then(async () => {
        if (!(await rest(delayMs, signal))) return;
        this.isWaiting = false;
        await this.work(signal);
      })
      .catch(this.onError)
      .finally(() => this.runs--);
  }
}

/** False if the signal cut it short. */
export async function rest(ms: number, signal: AbortSignal): Promise<boolean> {
  if (ms > 0) await setTimeout(ms, undefined, { signal }).catch(() => undefined);
  return !signal.aborted;
}
