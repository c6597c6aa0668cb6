// The sections that fold. They stay open or shut from pair to pair, and cost nothing while they are shut.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { post } from '../shared/host';
import { guidelinesHtml } from './guidelines';
import type { PairMessage, PairState } from './messages';
import { Trees } from './trees';

type Props = Pick<PairState, 'reading'> & Partial<Pick<PairState, 'guidelines'>>;

export function Reference({ reading, guidelines }: Props): VNode {
  const shown = reading?.status === 'shown' ? reading : undefined;
  return (
    <>
      <Fold title="Guidelines">
        <Guidelines guidelines={guidelines} />
      </Fold>
      <Fold title="Trees" startsOpen hidden={!shown}>
        {shown?.trees ? (
          <Trees {...shown.trees} />
        ) : (
          shown && (
            <p class="muted">This pair has no trees. Outside English, you can give your own in T-tree and H-tree.</p>
          )
        )}
      </Fold>
    </>
  );
}

function Fold(props: { title: string; startsOpen?: boolean; hidden?: boolean; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(props.startsOpen);
  return (
    <details open={isOpen} hidden={props.hidden} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && props.children}
    </details>
  );
}

function Guidelines({ guidelines }: Pick<Props, 'guidelines'>): VNode {
  // They are read at each unfolding, since a project's guidelines change as it goes.
  useLayoutEffect(() => post<PairMessage>({ type: 'guidelines' }), []);
  const html = useMemo(() => (guidelines && 'text' in guidelines ? guidelinesHtml(guidelines.text) : ''), [guidelines]);
  if (!guidelines) return <p class="muted">Loading…</p>;
  if ('error' in guidelines) return <p class="problem">{guidelines.error}</p>;
  return (
    <section class="card guidelines" aria-label="Guidelines" tabIndex={0} dangerouslySetInnerHTML={{ __html: html }} />
  );
}
