import type { ComponentChildren, VNode } from 'preact';
import type { Suggested } from '../../../../server/src/protocol/views';

/** Fills a view that has nothing else to show. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <main class="notice">
      <h1>{title}</h1>
      <p class="muted" role="status">
        {children}
      </p>
    </main>
  );
}

const WHY_HIDDEN = {
  never: 'Hidden: this file is labelled blind',
  'after-label': 'Hidden until you have labelled this pair',
};

/** Stands in for what the models would have said. */
export function Withheld({ part }: { part: Exclude<Suggested<unknown>, { status: 'shown' }> }): VNode {
  if (part.status === 'unavailable') return <p class="muted">{part.reason}</p>;
  return (
    <p class="muted">
      {WHY_HIDDEN[part.mode]} (suggestions: {part.mode}).
    </p>
  );
}
