import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useHostState } from '../shared/host';
import { Notice } from '../shared/notices';
import { Controls } from './controls';
import type { PairState } from './messages';
import { Pair } from './pair';
import { Reference } from './reference';
import '../shared/base.css';
import './pair.css';
import './sentences.css';

function PairPage(): VNode {
  const { pair, reading = null, progress, guidelines } = useHostState<PairState>();
  const shown = typeof pair === 'object' && 'ref' in pair ? pair : undefined;
  useLayoutEffect(() => void scrollTo(0, 0), [shown?.ref.key]);

  if (pair === undefined) return <Notice title="Pair view">Loading…</Notice>;
  if (pair === 'no-file') return <Notice title="No corpus is open">Open an .rte file to see its pairs here.</Notice>;
  return (
    <div class="page">
      {shown ? (
        <main>
          <Pair key={shown.ref.key} pair={shown} reading={reading} />
          <Reference reading={reading} guidelines={guidelines} />
        </main>
      ) : typeof pair === 'object' && 'error' in pair ? (
        <Notice title="This pair cannot be shown">{pair.error}</Notice>
      ) : progress?.pairs === 0 ? (
        <Notice title="No pairs yet">Type a line that starts with “T:” and one that starts with “H:”.</Notice>
      ) : progress?.waiting === 0 ? (
        <Notice title="No pair is waiting">Go back to look at the last one, or choose another task or order.</Notice>
      ) : (
        <Notice title="No pair is selected">Click a pair in the text, or go to the next one that is waiting.</Notice>
      )}
      <p class="visually-hidden" role="status">
        {shown && `Pair ${shown.number}. T: ${shown.t} H: ${shown.h}`}
      </p>
      <Controls pair={shown} task={progress?.task ?? []} />
    </div>
  );
}

render(<PairPage />, document.body);
