import { areaY, dot, gridY, lineY, plot } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CurvePoint, Learning } from '../../../../server/src/protocol/views';
import { counted, formatCount } from '../../../../server/src/protocol/wording';
import { percent } from '../shared/percent';
import { GroupButton, list } from './parts';

export function Accuracy({ curve }: Learning): VNode {
  if (curve.length === 0) return <p class="muted">No labelled pair can be judged apart from the model’s training.</p>;
  const { accuracy, baseAccuracy, labels, judged } = curve[curve.length - 1];
  return (
    <>
      <p>
        <span class="headline">{percent(accuracy)}</span>{' '}
        <span class="muted">
          after {counted(labels, 'label')}
          {baseAccuracy !== null && `; ${percent(baseAccuracy)} without learning`}
        </span>
      </p>
      {curve.length > 1 && <Curve curve={curve} />}
      <p class="links">
        <span class="muted">Mistakes among the first</span>
        {curve.map(({ labels, accuracy, missed }) => (
          <GroupButton key={labels} group={missed} class="link">
            {formatCount(labels)}
            <span class="visually-hidden"> labels, with {percent(accuracy)} right</span>
          </GroupButton>
        ))}
      </p>
      <p class="muted">
        Each pair is judged without its own label.
        {judged < labels &&
          ` ${formatCount(labels - judged)} were in the model’s training or have no verdict, and are left out.`}
        {curve.length > 1 && ' The band is a 95% interval.'}
        {curve.length > 1 && baseAccuracy !== null && ' The dashed line is the model without learning.'}
      </p>
    </>
  );
}

/** The buttons below it say and do the same, so it is hidden from screen readers. */
function Curve({ curve }: { curve: CurvePoint[] }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => element.replaceChildren(draw(curve, element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [curve]);
  return <div ref={frame} class="curve" aria-hidden="true" />;
}

function draw(curve: CurvePoint[], width: number): Element {
  const edge = (side: number) => (point: CurvePoint) => point.interval[side];
  const [x, y, blue] = ['labels', 'accuracy', 'var(--blue)'];
  const chart = plot({
    width,
    height: 180,
    marginTop: 10,
    marginBottom: 36,
    x: { type: 'point', padding: 0.3, label: 'labels', tickFormat: formatCount, tickSize: 0 },
    y: { label: null, nice: true, ticks: 4, tickFormat: percent, tickSize: 0 },
    marks: [
      gridY({ ticks: 4, strokeOpacity: 0.15 }),
      areaY(curve, { x, y1: edge(0), y2: edge(1), fill: blue, fillOpacity: 0.15 }),
      lineY(curve, { x, y: 'baseAccuracy', stroke: 'var(--muted)', strokeDasharray: '4 4' }),
      lineY(curve, { x, y, stroke: blue, strokeWidth: 2 }),
      dot(curve, { x, y, r: 4.5, fill: blue, title: (point: CurvePoint) => percent(point.accuracy) }),
    ],
  });
  // The content security policy allows no inline style sheet.
  chart.querySelector('style')?.remove();
  chart.querySelectorAll('circle').forEach((circle, i) => (circle.onclick = () => list(curve[i].missed)));
  return chart;
}

export function Rules({ rules }: Learning): VNode {
  if (rules.length === 0) return <p class="muted">No pattern recurs in the labelled pairs yet.</p>;
  return (
    <>
      <div class="rules">
        {rules.map(({ text, entails, pairs }) => (
          <GroupButton key={pairs.title} group={pairs} class="rule">
            <span>{entails ? '✓ yes' : '✗ no'}</span>
            <bdi>{text}</bdi>
            <span class="figure muted">{counted(pairs.count, 'pair')}</span>
          </GroupButton>
        ))}
      </div>
      <p class="muted">Patterns of T ⇒ H that the labels here taught the model. A number stands for any phrase.</p>
    </>
  );
}
