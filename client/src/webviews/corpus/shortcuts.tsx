import type { VNode } from 'preact';
import type { Shortcuts } from '../../../../server/src/protocol/views';
import { counted, formatCount } from '../../../../server/src/protocol/wording';
import { percent } from '../shared/percent';
import { Bar } from './parts';

export function ShortcutBars({ pairs, majority, baselines, cues }: Shortcuts): VNode {
  const real = baselines.filter(({ isReal }) => isReal).map(({ name }) => name);
  return (
    <>
      {real.length > 0 ? (
        <p class="problem">
          <b>Guessing from {real.join(', or from ')} beats a constant answer.</b> A model may learn that in place of
          entailment.
        </p>
      ) : (
        <p>No shortcut was found: none of these does clearly better than a constant answer.</p>
      )}
      <div class="bars">
        {baselines.map(({ name, accuracy, predicted }) => (
          <Bar key={name} group={predicted} name={name} share={accuracy} mark={majority}>
            {percent(accuracy)}
          </Bar>
        ))}
      </div>
      <p class="muted">
        Held-out accuracy for entails, on {counted(pairs, 'pair')}. The line is {percent(majority)}, the score for
        always giving the commoner label.
      </p>
      {cues.length > 0 && <h3>Words of H that give the label away</h3>}
      <div class="bars">
        {cues.map(({ word, entails, share, pairs }) => (
          <Bar key={word} group={pairs} name={<bdi>{word}</bdi>} share={share}>
            {percent(share)} {entails ? 'yes' : 'no'} <span class="muted">of {formatCount(pairs.count)}</span>
          </Bar>
        ))}
      </div>
    </>
  );
}
