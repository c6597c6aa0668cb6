/** Never runs the work twice at once: calls that come during a run share one more run after it. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting: Promise<void> | undefined;
  const run = (): Promise<void> => {
    waiting = undefined;
    return work();
  };
  return () => (waiting ??= last = last.then(run, run));
}
