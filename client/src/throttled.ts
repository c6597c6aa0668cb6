/** Runs a refresh a while after it is asked for, once for all who ask meanwhile. */
export function throttled(refresh: () => Promise<void>, milliseconds: number): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      // It fails only while the server is down, which the language client reports itself.
      refresh().catch(() => undefined);
    }, milliseconds);
  };
}
