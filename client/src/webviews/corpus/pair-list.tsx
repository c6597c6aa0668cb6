import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GROUP_PAGE_SIZE, type Group, type GroupPage } from '../../../../server/src/protocol/views';
import { formatCount } from '../../../../server/src/protocol/wording';
import { post } from '../shared/host';
import type { CorpusMessage, Loading } from './messages';
import { list, Loaded } from './parts';

/** The pairs behind a figure. It takes the focus, and hands it back to that figure when it closes. */
export function PairList({ group, page }: { group: Group; page: Loading<GroupPage> }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    heading.current?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <aside class="pair-list" aria-labelledby="listed" onKeyDown={({ key }) => key === 'Escape' && list(null)}>
      <div class="row">
        <h2 id="listed" ref={heading} tabIndex={-1}>
          {group.title}
        </h2>
        <button class="button" onClick={() => list(null)}>
          Close
        </button>
      </div>
      <Loaded part={page}>{(value) => <Page group={group} {...value} />}</Loaded>
    </aside>
  );
}

function Page({ group, total, offset, pairs }: GroupPage & { group: Group }): VNode {
  if (total === 0) return <p class="muted">No pair is left in this group.</p>;
  const isPage = (to: number): boolean => to >= 0 && to < total;
  // A button that was truly disabled would drop the focus on the last page.
  const turn = (name: string, to: number): VNode => (
    <button class="button" aria-disabled={!isPage(to)} onClick={() => isPage(to) && list(group, to)}>
      {name}
    </button>
  );
  return (
    <>
      <ul key={offset}>
        {pairs.map(({ ref, number, t, h, labels }) => (
          <li key={ref.key}>
            <button class="group" onClick={() => post<CorpusMessage>({ type: 'reveal', pair: ref })}>
              <span class="row muted">
                <b dir="auto">{ref.id ?? `Pair ${formatCount(number)}`}</b> <span>{labels}</span>
              </span>
              <span class="muted">T</span> <span dir="auto">{t}</span>
              <span class="muted">H</span> <span dir="auto">{h}</span>
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        {turn('Previous', offset - GROUP_PAGE_SIZE)}
        <span class="muted" role="status">
          {formatCount(offset + 1)}–{formatCount(offset + pairs.length)} of {formatCount(total)}
        </span>
        {turn('Next', offset + GROUP_PAGE_SIZE)}
      </div>
    </>
  );
}
