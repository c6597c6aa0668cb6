// A view's line to the extension.
import { useLayoutEffect, useState } from 'preact/hooks';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

const host = acquireVsCodeApi();

export function post<Message>(message: Message): void {
  host.postMessage(message);
}

/** What the extension has sent so far. Each message holds the properties that have changed. */
export function useHostState<State>(): Partial<State> {
  const [state, setState] = useState<Partial<State>>({});
  useLayoutEffect(() => {
    const receive = ({ data }: MessageEvent<Partial<State>>): void => setState((old) => ({ ...old, ...data }));
    addEventListener('message', receive);
    post('ready');
    return () => removeEventListener('message', receive);
  }, []);
  return state;
}
