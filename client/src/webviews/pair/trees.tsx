import type { HierarchyPointNode } from 'd3-hierarchy';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { DrawnTree } from '../../../../server/src/protocol/views';
import { layOut, wordsOf, type Box } from './tree-layout';

/** The pruned parts of a longer T are folded, until the annotator asks for them. */
const MAX_UNFOLDED_WORDS = 20;
const MAX_WORDS = 400;
const FONT_SIZE = 12;
/** A wide tree shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.8;

const ruler = document.createElement('canvas').getContext('2d')!;
ruler.font = `600 ${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
const widthOf = ({ text, placeholder }: Box): number => ruler.measureText(`${text}${placeholder ?? ''}`).width;

export function Trees({ t, h }: { t: DrawnTree; h: DrawnTree }): VNode {
  const [unfolds, setUnfolds] = useState(false);
  const [tWords, hWords] = [wordsOf(t).length, wordsOf(h).length];
  if (Math.max(tWords, hWords) > MAX_WORDS) return <p class="muted">Trees are drawn for up to {MAX_WORDS} words.</p>;
  const isLong = tWords > MAX_UNFOLDED_WORDS;
  return (
    <>
      <p class="muted">
        Equal numbers mark anchored phrases. Dashed, italic parts of T are pruned: the tree kernel ignores them.{' '}
        {isLong && (
          <label class="unbroken">
            <input type="checkbox" checked={unfolds} onChange={() => setUnfolds(!unfolds)} /> Unfold them
          </label>
        )}
      </p>
      <div class="trees">
        <Tree name="T" root={t} folds={isLong && !unfolds} />
        <Tree name="H" root={h} folds={false} />
      </div>
    </>
  );
}

function Tree({ name, root, folds }: { name: string; root: DrawnTree; folds: boolean }): VNode {
  const { nodes, left, width, height } = useMemo(() => layOut(root, folds, widthOf), [root, folds]);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => void scroller.current?.scrollTo({ left: -left * SMALLEST_SCALE - scroller.current.clientWidth / 2 }),
    [root, left],
  );
  return (
    <figure class="card">
      <figcaption>{name}</figcaption>
      <div ref={scroller} tabIndex={0} role="img" aria-label={`Tree of ${name}: ${bracketed(root)}`}>
        <svg
          width={width}
          height={height}
          viewBox={`${left} -16 ${width} ${height}`}
          style={{ fontSize: `${FONT_SIZE}px`, minWidth: `${SMALLEST_SCALE * width}px` }}
        >
          {nodes.map(drawNode)}
        </svg>
      </div>
    </figure>
  );
}

function drawNode({ x, y, parent, data }: HierarchyPointNode<Box>): VNode {
  const half = widthOf(data) / 2;
  const foot = data.type === 'phrase' ? `${x - half},${y - 8}H${x + half}Z` : `${x},${y - 8}`;
  return (
    <g class={`${data.type} ${data.pruned ? 'pruned' : ''}`}>
      {parent && <path d={`M${parent.x},${parent.y + 8}L${foot}`} />}
      <text x={x} y={y}>
        {data.text}
        {data.placeholder !== undefined && (
          <tspan dx={2} dy={-4}>
            {data.placeholder}
          </tspan>
        )}
      </text>
    </g>
  );
}

function bracketed({ label, placeholder, word, children }: DrawnTree): string {
  return `(${label}${placeholder === undefined ? '' : ` ${placeholder}`} ${word ?? children.map(bracketed).join(' ')})`;
}
