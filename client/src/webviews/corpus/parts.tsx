// What the cards are made of.
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Group } from '../../../../server/src/protocol/views';
import { counted } from '../../../../server/src/protocol/wording';
import { post } from '../shared/host';
import type { CorpusMessage, Loading } from './messages';

/** The title of the group whose pairs are listed. */
export const Listed = createContext<string | undefined>(undefined);

export const list = (group: Group | null, offset = 0): void => post<CorpusMessage>({ type: 'list', group, offset });

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Loaded<T>({ part, children }: { part?: Loading<T>; children: (value: T) => VNode }): VNode {
  if (!part) return <p class="muted working">Working it out…</p>;
  if ('value' in part) return children(part.value);
  return (
    <p class="problem" role="alert">
      {part.error}{' '}
      <button class="button" onClick={() => post<CorpusMessage>({ type: 'retry' })}>
        Try again
      </button>
    </p>
  );
}

/** A figure that leads to its pairs. */
export function GroupButton(props: { group: Group; class: string; children: ComponentChildren }): VNode {
  const { group } = props;
  const isListed = useContext(Listed) === group.title;
  return (
    <button
      class={`group ${props.class}`}
      title={`${group.title}: ${counted(group.count, 'pair')}`}
      aria-pressed={isListed}
      disabled={group.count === 0}
      onClick={() => list(isListed ? null : group)}
    >
      {props.children}
    </button>
  );
}

interface BarProps {
  group: Group;
  name: ComponentChildren;
  share: number;
  /** Where a reference line stands. */
  mark?: number;
  children: ComponentChildren;
}

export function Bar({ group, name, share, mark, children }: BarProps): VNode {
  const place = (value: number): string => `${Math.max(0, value) * 100}%`;
  return (
    <GroupButton group={group} class="bar">
      <span>{name}</span>
      <span class="track">
        {share > 0 && <span class="fill" style={{ width: place(share) }} />}
        {mark !== undefined && <span class="mark" style={{ left: place(mark) }} />}
      </span>
      <span class="figure">{children}</span>
    </GroupButton>
  );
}
