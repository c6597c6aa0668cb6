import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and gives its result. */
export async function eventually<T>(check: () => T | PromiseLike<T>, seconds = 30): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(150);
    }
  }
}
