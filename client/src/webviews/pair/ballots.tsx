import type { VNode } from 'preact';
import type { PairView } from '../../../../server/src/protocol/views';

/** Labels, `unsure` and `skip` as chips, and the note below them. */
export function Fields({ fields: { note, ...labels } }: { fields: Record<string, string> }): VNode {
  return (
    <>
      <span class="fields">
        {Object.entries(labels).map(([name, value]) => (
          <span class="chip">
            {name}: <b dir="auto">{value}</b>
          </span>
        ))}
      </span>
      {note && (
        <p class="note">
          <span class="muted">Note:</span> <bdi>{note}</bdi>
        </p>
      )}
    </>
  );
}

export function Ballots({ pair: { ballots, isDisputed } }: { pair: PairView }): VNode {
  return (
    <section class={`card ballots ${isDisputed ? 'disputed' : ''}`}>
      <h2>{isDisputed ? 'In dispute: who said what' : 'Votes'}</h2>
      <dl>
        {ballots.map(({ annotator, isMachine, fields }) => [
          <dt>
            <bdi>{annotator}</bdi> {isMachine && <span class="muted">(model)</span>}
          </dt>,
          <dd class="fields">
            <Fields fields={fields} />
          </dd>,
        ])}
      </dl>
    </section>
  );
}
