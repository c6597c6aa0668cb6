import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../entailment/steps';

/** The longest that a request waits behind long work. */
const SLICE_MS = 3;

/** Runs long work with pauses in which messages are answered. Undefined if the signal aborted it. */
export async function runInSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result | undefined> {
  while (!signal?.aborted) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    await setImmediate();
  }
  return undefined;
}
