import type { VNode } from 'preact';
import type { LabelAgreement } from '../../../../server/src/protocol/views';
import { formatCount } from '../../../../server/src/protocol/wording';
import { Bar, GroupButton } from './parts';

const decimal = (value: number | null): string => value?.toFixed(2).replace('-', '−') ?? 'undefined';

export function Agreement({ labels }: { labels: LabelAgreement[] }): VNode {
  if (labels.length === 0) {
    return <p class="muted">No pair has votes from two people yet. They arrive when working copies are merged.</p>;
  }
  return (
    <>
      {labels.map(({ label, alpha, interval, agreed, disagreed, kappas }) => (
        <div key={label}>
          <h3 class="muted">{label}</h3>
          <p>
            <span class="headline">α {decimal(alpha)}</span>{' '}
            {interval && <span class="muted">95% interval {interval.map(decimal).join(' to ')}</span>}
          </p>
          <p class="links">
            <GroupButton group={agreed} class="link">
              {formatCount(agreed.count)} unanimous
            </GroupButton>
            <GroupButton group={disagreed} class="link">
              {formatCount(disagreed.count)} with differing votes
            </GroupButton>
          </p>
          <div class="bars">
            {kappas.map(({ annotators, kappa, disagreed }) => (
              <Bar key={disagreed.title} group={disagreed} name={annotators.join(' · ')} share={kappa ?? 0}>
                κ {decimal(kappa)}
              </Bar>
            ))}
          </div>
        </div>
      ))}
      <p class="muted">Krippendorff’s α and Cohen’s κ, on first votes. 0 is chance and 1 is perfect.</p>
    </>
  );
}
