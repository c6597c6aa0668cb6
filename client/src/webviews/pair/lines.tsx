// A line drops straight from its word in T, bends only in the band between the sentences, and drops to its word in H.
// So however the sentences wrap, no line runs along or across a word.
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Link } from '../../../../server/src/protocol/views';
import { signOf } from './signs';

/** More would be a thicket. Anchors between equal words give way first. */
const MAX_LINES = 40;
const BADGE_RADIUS = 9;

interface Route {
  link: number;
  from: DOMPoint;
  to: DOMPoint;
  badge: DOMPoint;
}

interface Drawing {
  links: Link[];
  routes: Route[];
  top: number;
  bottom: number;
}

interface Props {
  frame: RefObject<HTMLElement | null>;
  links: Link[];
  lit: number | null;
}

export function Lines({ frame, links, lit }: Props): VNode | null {
  const [drawing, setDrawing] = useState<Drawing>();
  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => setDrawing(measure(element, links)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame, links]);
  if (drawing?.links !== links) return null;

  const { routes, top, bottom } = drawing;
  const middle = (top + bottom) / 2;
  const classOf = (link: number): string => `${signOf(links[link]).tone} ${link === lit ? 'lit' : ''}`;
  return (
    <svg class={`lines ${lit === null ? '' : 'spotlit'}`} aria-hidden="true">
      {routes.map(({ link, from, to }) => (
        <g class={classOf(link)}>
          <path class="thread" d={`M${from.x},${from.y}V${top}M${to.x},${bottom}V${to.y}`} />
          <path d={`M${from.x},${top}C${from.x},${middle} ${to.x},${middle} ${to.x},${bottom}`} />
          <circle class="end" cx={from.x} cy={from.y} r={3} />
          <circle class="end" cx={to.x} cy={to.y} r={3} />
        </g>
      ))}
      {routes
        .filter(({ link }) => links[link].type !== 'same')
        .map(({ link, badge }) => (
          <g class={classOf(link)} transform={`translate(${badge.x},${badge.y})`}>
            <circle r={BADGE_RADIUS} />
            <text>{signOf(links[link]).glyph}</text>
          </g>
        ))}
    </svg>
  );
}

function measure(frame: HTMLElement, links: Link[]): Drawing {
  const origin = frame.getBoundingClientRect();
  const band = frame.querySelector('.band')!.getBoundingClientRect();
  const [top, bottom] = [band.top - origin.top, band.bottom - origin.top];
  const pointOf = (side: 't' | 'h', link: number): DOMPoint | undefined => {
    const pieces = [...frame.querySelectorAll(`p.${side} [data-links~="${link}"]`)];
    // Words that wrap have several boxes: take the one nearest to the other sentence.
    const box = pieces.flatMap((piece) => [...piece.getClientRects()]).at(side === 't' ? -1 : 0);
    return box && new DOMPoint(box.x + box.width / 2 - origin.x, (side === 't' ? box.bottom : box.top) - origin.y);
  };
  const chosen = [...links.keys()]
    .filter((i) => links[i].t && links[i].h)
    .sort((a, b) => Number(links[a].type === 'same') - Number(links[b].type === 'same'))
    .slice(0, MAX_LINES);
  const routes: Route[] = [];
  for (const link of chosen) {
    const [from, to] = [pointOf('t', link), pointOf('h', link)];
    if (!from || !to) continue;
    const spots = [0.5, 0.25, 0.75].map((along) => pointOnBend(from.x, to.x, top, bottom, along));
    const isFree = ({ x, y }: DOMPoint): boolean =>
      routes.every(({ badge }) => Math.hypot(badge.x - x, badge.y - y) > 2 * BADGE_RADIUS);
    routes.push({ link, from, to, badge: spots.find(isFree) ?? spots[0] });
  }
  return { links, routes: routes.reverse(), top, bottom };
}

/** The cubic Bézier curve that `Lines` draws in the band. */
function pointOnBend(fromX: number, toX: number, top: number, bottom: number, along: number): DOMPoint {
  const across = along ** 2 * (3 - 2 * along);
  const down = 1.5 * along * (1 - along) + along ** 3;
  return new DOMPoint(fromX + (toX - fromX) * across, top + (bottom - top) * down);
}
