import type { VNode } from 'preact';
import type { Link, Reading } from '../../../../server/src/protocol/views';
import { counted } from '../../../../server/src/protocol/wording';
import type { Spotlight } from './sentences';
import { signOf } from './signs';

const FIRST_ROWS = 6;
/** A long T has many, and they say little. */
const FIRST_DROPS = 2;
const MAX_ROWS = 100;
const PRIORITY: Link['type'][] = ['replaced', 'anchor', 'added', 'dropped', 'same'];

/** The lines and marks, in words. Focusing a row lights up its words. */
export function Differences({ h, reading, lit, light }: { h: string; reading: Reading } & Spotlight): VNode {
  const { links, unsupported } = reading;
  const rank = (i: number): number => PRIORITY.indexOf(links[i].type);
  const order = [...links.keys()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_ROWS);
  const countOf = (...types: Link['type'][]): number => links.filter(({ type }) => types.includes(type)).length;
  const changes = countOf('replaced', 'anchor', 'added') + Math.min(countOf('dropped'), FIRST_DROPS);
  const first = order.slice(0, Math.min(changes, FIRST_ROWS));
  const rest = order.slice(first.length);
  const words = [...new Set(unsupported.map(({ start, end }) => h.slice(start, end)))].slice(0, MAX_ROWS);

  const row = (i: number): VNode => {
    const { tone, glyph } = signOf(links[i]);
    const [on, off] = [() => light(i), () => light(null)];
    return (
      <li
        tabIndex={0}
        class={i === lit ? 'lit' : ''}
        onPointerEnter={on}
        onPointerLeave={off}
        onFocus={on}
        onBlur={off}
      >
        <span class={`glyph ${tone}`} aria-hidden="true">
          {glyph}
        </span>
        {links[i].explanation}
      </li>
    );
  };
  return (
    <section class="card differences">
      <h2>How H differs from T</h2>
      <ul>
        {words.length > 0 && (
          <li>
            <span class="glyph replaced" aria-hidden="true">
              ?
            </span>
            <span>
              Nothing in T supports {words.map((word, i) => [i > 0 && ', ', <bdi class="unsupported">{word}</bdi>])}.
            </span>
          </li>
        )}
        {first.map(row)}
      </ul>
      {first.length + words.length === 0 && <p class="muted">No difference in wording was found.</p>}
      {rest.length > 0 && (
        <details>
          <summary class="muted">
            {links[rest[0]].type === 'same' ? `${counted(rest.length, 'phrase')} in common` : `${rest.length} more`}
          </summary>
          <ul>{rest.map(row)}</ul>
        </details>
      )}
    </section>
  );
}
