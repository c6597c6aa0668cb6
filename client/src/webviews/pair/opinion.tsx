import type { VNode } from 'preact';
import type { Direction } from '../../../../server/src/protocol/labels';
import type { Opinion, Reading } from '../../../../server/src/protocol/views';
import { percent } from '../shared/percent';

const DIRECTIONS: Record<Direction, string> = {
  H: '↑ H looks more general',
  T: '↓ T looks more general',
  same: '≡ The sides look equally general',
  mixed: '↕ H looks broader in part, and narrower in part',
  neither: '≠ The sides seem to state different facts',
};

function leaningOf(entails: boolean, sureness: number): string {
  if (sureness < 0.6) return `A toss-up, leaning to “${entails ? 'yes' : 'no'}”`;
  return `T ${sureness < 0.8 ? 'perhaps' : 'probably'} ${entails ? 'entails' : 'does not entail'} H`;
}

export function Suggestion({ reading: { opinion, general } }: { reading: Reading }): VNode {
  return (
    <section class="card suggestion">
      <h2>
        The model’s guess <span class="muted">· it can be wrong</span>
      </h2>
      {opinion ? <Verdict {...opinion} /> : <p class="muted">No model can judge entailment in this file yet.</p>}
      <p class="direction">{general ? DIRECTIONS[general] : 'It cannot tell which side is more general'}</p>
    </section>
  );
}

function Verdict({ probability, seen, drivers, rule }: Opinion): VNode {
  const sureness = Math.min(0.99, Math.max(probability, 1 - probability));
  return (
    <>
      <p>
        <span class="leaning">{leaningOf(probability >= 0.5, sureness)}</span>{' '}
        <span class="muted unbroken">{percent(sureness)} sure</span>
      </p>
      <div class="scale muted" aria-hidden="true">
        no
        <span class="track">
          <span class="needle" style={{ left: `${probability * 100}%` }} />
        </span>
        yes
      </div>
      {seen && <p class="muted">The model was trained on this very pair, so this is no second opinion.</p>}
      <dl class="drivers">
        {drivers.map(({ reason, weight }) => [
          <dt class="muted">{weight > 0 ? 'For' : 'Against'}</dt>,
          <dd>{reason}</dd>,
        ])}
        {rule && [
          <dt class="muted">{rule.entails ? 'For' : 'Against'}</dt>,
          <dd>
            the pattern <bdi class="rule">{rule.text}</bdi>
          </dd>,
        ]}
      </dl>
    </>
  );
}
