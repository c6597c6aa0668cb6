import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Link, Stretch } from '../../../../server/src/protocol/views';
import { Lines } from './lines';
import { segmentsOf, type Segment } from './segments';
import { signOf } from './signs';

/** The link under the mouse or the keyboard focus, which stands out wherever it is drawn. */
export interface Spotlight {
  lit: number | null;
  light: (link: number | null) => void;
}

interface Props extends Spotlight {
  t: string;
  h: string;
  language: string;
  links: Link[];
  unsupported: Stretch[];
  /** Leaves room for lines, so that H does not jump when they arrive. */
  isRoomy: boolean;
}

export function Sentences(props: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  const isLong = props.t.length + props.h.length > 320;
  return (
    <section ref={frame} class={`sentences ${isLong ? 'long' : ''}`} aria-label="The pair">
      <Sentence {...props} side="t" unsupported={NONE} />
      <div class={`band ${props.isRoomy ? 'lined' : ''}`} />
      <Sentence {...props} side="h" />
      <Lines frame={frame} links={props.links} lit={props.lit} />
    </section>
  );
}

const NONE: Stretch[] = [];

function Sentence(props: Props & { side: 't' | 'h' }): VNode {
  const { side, links, unsupported } = props;
  const text = props[side];
  const segments = useMemo(() => segmentsOf(text, side, links, unsupported), [text, side, links, unsupported]);
  return (
    <div class="sentence">
      <h2 title={side === 't' ? 'Text' : 'Hypothesis'}>{side.toUpperCase()}</h2>
      {text === '' ? (
        <p class="muted">This side is missing.</p>
      ) : (
        <p class={side} dir="auto" lang={props.language} onPointerLeave={() => props.light(null)}>
          {segments.map((segment) => drawSegment(segment, props))}
        </p>
      )}
    </div>
  );
}

function drawSegment(segment: Segment, { links, lit, light }: Props): VNode {
  const tones = segment.links.map((i) => signOf(links[i]).tone);
  const isLit = lit !== null && segment.links.includes(lit);
  const link = segment.links.find((i) => links[i].type !== 'same') ?? segment.links.at(0);
  return (
    <span
      class={[...new Set(tones), segment.isUnsupported ? 'unsupported' : '', isLit ? 'lit' : ''].join(' ')}
      data-links={segment.links.join(' ')}
      data-placeholder={segment.placeholder}
      title={link === undefined ? undefined : links[link].explanation}
      onPointerEnter={() => light(link ?? null)}
    >
      {segment.text}
    </span>
  );
}
