import { describeDispute, type LabelDispute } from '../../corpus/disputes';
import type { Block } from '../../format/block';
import { readLabel } from '../../format/labels';
import type { Fix, Problem } from '../../format/problem';
import { shortened } from '../../protocol/wording';
import type { Entry } from '../entry';
import { information, settling, valuePlace } from './finding';

const LONGEST_ACCOUNT = 300;

/** An `unsure` or a `skip` waits in the queue of disputes too, but it is no disagreement. */
export function disputeProblems({ block, labels: { dispute } }: Entry): Problem[] {
  if (!dispute) return [];
  return dispute.labels.map((one) => {
    const { label, gold, votes } = one;
    const account = shortened(describeDispute({ ...dispute, labels: [one] }), LONGEST_ACCOUNT);
    const who = one.why === 'votes-differ' ? 'The annotators disagree' : 'The votes disagree with the gold label';
    const place = valuePlace(block, gold === undefined ? `${label}@${votes[0].annotator}` : label);
    return information('disputed-label', place, `${who} on ${account}`, ...choices(block, one));
  });
}

/** One for each value, named after the first who gave it. */
function choices(block: Block, { label, gold, votes }: LabelDispute): Fix[] {
  const fixes = new Map<string, Fix>();
  for (const { annotator, value } of votes) {
    if (fixes.has(value) || readLabel(label, value) === undefined) continue;
    fixes.set(value, settling(`Take ${annotator}'s "${label}: ${value}"`, block, label, value));
  }
  if (gold !== undefined && !fixes.has(gold)) fixes.set(gold, settling(`Keep "${label}: ${gold}"`, block, label, gold));
  return [...fixes.values()];
}
