import { otherVotesOn } from '../exchange/other-votes';
import { isConfirmed } from '../format/confirmed';
import { commonValue, goldLabel, isRaised, signedValues, votesOn } from '../format/labels';
import { fieldValue, type Pair } from '../format/pair';
import { LABEL_NAMES, type LabelName } from '../protocol/labels';

export interface LabelDispute {
  label: LabelName;
  /** The votes differ among themselves, or they agree and the unconfirmed gold label says otherwise. */
  why: 'votes-differ' | 'against-gold';
  gold?: string;
  /** People's current votes. An imported one may be none of our values: check with `readLabel` before taking it. */
  votes: { annotator: string; value: string }[];
}

/** An `unsure`, `skip` or `note`. A plain one has no annotator. */
export interface Remark {
  field: 'unsure' | 'skip' | 'note';
  annotator?: string;
  text: string;
}

export interface Dispute {
  labels: LabelDispute[];
  /** Each `unsure` and `skip` that still wants an answer. */
  flags: Remark[];
  notes: Remark[];
}

/** Who said what and why, or undefined if nothing about the pair is open. Machines dispute nothing. */
export function disputeOf(pair: Pair, machines: ReadonlySet<string>): Dispute | undefined {
  if (isRuledOut(pair)) return undefined;
  const labels = LABEL_NAMES.flatMap((label) => (mayDiffer(pair, label) && labelDispute(pair, label, machines)) || []);
  const flags = openFlags(pair).filter(({ annotator }) => annotator === undefined || !machines.has(annotator));
  return labels.length + flags.length > 0 ? { labels, flags, notes: remarks(pair, 'note') } : undefined;
}

/** A plain `skip` on a pair that others have answered is the adjudicator's: it settles the pair as unfit. */
function isRuledOut({ fields }: Pair): boolean {
  return isRaised(fieldValue(fields, 'skip')) && fields.some(({ name }) => name.includes('@'));
}

/** A quick look, which spares most pairs the reading of their votes. */
function mayDiffer({ fields }: Pair, label: LabelName): boolean {
  const said = fields.filter(({ name }) => name.includes(label));
  return said.some(({ value }) => value !== said[0].value);
}

function labelDispute(pair: Pair, label: LabelName, machines: ReadonlySet<string>): LabelDispute | undefined {
  const votes = [...votesOn(pair, label), ...otherVotesOn(pair, label)]
    .filter(([annotator]) => !machines.has(annotator))
    .map(([annotator, value]) => ({ annotator, value }));
  if (votes.length === 0 || isConfirmed(pair, label)) return undefined;
  const gold = goldLabel(pair, label);
  const values = votes.map(({ value }) => value);
  if (!allAgree(values)) return { label, why: 'votes-differ', gold, votes };
  return gold === undefined || allAgree([gold, ...values]) ? undefined : { label, why: 'against-gold', gold, votes };
}

const KINDS_OF_NO = ['no', 'neutral', 'contradiction'];

function allAgree(values: string[]): boolean {
  const common = commonValue(values);
  return common === 'no' ? values.every((value) => KINDS_OF_NO.includes(value)) : common !== undefined;
}

/** A confirmed label answers them, since someone has then looked at the pair again. */
function openFlags(pair: Pair): Remark[] {
  if (!pair.fields.some(({ name }) => name.startsWith('unsure') || name.startsWith('skip'))) return [];
  const flags = [...remarks(pair, 'unsure'), ...remarks(pair, 'skip')].filter(({ text }) => isRaised(text));
  return flags.length > 0 && LABEL_NAMES.some((label) => isConfirmed(pair, label)) ? [] : flags;
}

function remarks(pair: Pair, field: Remark['field']): Remark[] {
  const plain = fieldValue(pair.fields, field);
  const signed = [...signedValues(pair, field)].map(([annotator, text]) => ({ field, annotator, text }));
  return plain === undefined ? signed : [{ field, text: plain }, ...signed];
}

/** In plain words, such as `entails: ana yes, bo no. bo is unsure: too vague`. It holds the users' text unescaped. */
export function describeDispute({ labels, flags, notes }: Dispute): string {
  const votes = labels.map(({ label, gold, votes }) => {
    const said = votes.map(({ annotator, value }) => `${annotator} ${value}`);
    return `${label}: ${[...(gold === undefined ? [] : [`gold ${gold}`]), ...said].join(', ')}`;
  });
  const verbs = { unsure: 'is unsure', skip: 'skipped it', note: 'notes' };
  const said = [...flags, ...notes].map(
    ({ field, annotator = 'someone', text }) =>
      `${annotator} ${verbs[field]}${field !== 'note' && text === 'yes' ? '' : `: ${text}`}`,
  );
  return [...votes, ...said].join('. ');
}
