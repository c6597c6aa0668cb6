// A view's line to the extension.
import { useLayoutEffect, useState } from 'preact/hooks';

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
};

const host = acquireVsCodeApi();

export function post<Message>(message: Message): void {
  host.postMessage(message);
}

/** State that outlives the page, which is thrown away whenever its tab is hidden. A page has one. */
export function useKeptState<State>(): [State | undefined, (state: State | undefined) => void] {
  const [state, setState] = useState(() => (host.getState() as { kept?: State } | undefined)?.kept);
  const keep = (kept: State | undefined): void => {
    host.setState({ kept });
    setState(kept);
  };
  return [state, keep];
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
