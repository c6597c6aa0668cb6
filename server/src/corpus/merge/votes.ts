// How one annotator's answer joins what a pair holds already.
import { isLabelName, readLabel } from '../../format/labels';
import { VOTE_NAMES } from '../../format/names';
import type { Draft } from '../draft';
import { ROUND } from '../rounds';

export interface Voter {
  name: string;
  /** The round of the working copy, and all the rounds, oldest first. */
  round?: string;
  rounds: readonly string[];
}

export type Cast = 'new' | 'revised' | 'known' | 'outdated';

export const canonical = (field: string, text: string | undefined): string | undefined =>
  (text && isLabelName(field) ? readLabel(field, text) : undefined) ?? text;

/** Where a vote was cast in a later round than its pair's first, `entails-round@ana` says so. */
const roundName = (field: string, { name }: Voter): string => `${field}-${ROUND}@${name}`;

function isOutdated(pair: Draft, field: string, voter: Voter): boolean {
  if (voter.round === undefined || voter.round === voter.rounds.at(-1)) return false;
  const own = voter.rounds.indexOf(voter.round);
  // A later answer of any kind overtakes a remark.
  const rivals = isLabelName(field) ? [field] : VOTE_NAMES;
  return rivals.some((rival) => voter.rounds.indexOf(pair.get(roundName(rival, voter)) ?? '') > own);
}

export function wasCast(pair: Draft, field: string, value: string, voter: Voter): boolean {
  return [field, `first-${field}`].some((name) => canonical(field, pair.get(`${name}@${voter.name}`)) === value);
}

/** A revised vote is kept as `first-field@name`. One from an earlier round never displaces a later one. */
export function cast(pair: Draft, field: string, value: string, voter: Voter): Cast {
  const name = `${field}@${voter.name}`;
  const current = canonical(field, pair.get(name));
  const first = canonical(field, pair.get(`first-${name}`));
  if (isOutdated(pair, field, voter)) {
    if (value === current || value === first) return 'known';
    if (first !== undefined) return 'outdated';
    pair.set(field === 'note' && current === undefined ? name : `first-${name}`, value);
    return 'new';
  }
  if (value !== current) {
    if (current !== undefined && first === undefined) pair.set(`first-${name}`, current);
    if (current === undefined && value === first && !isLabelName(field)) pair.remove(`first-${name}`);
    pair.set(name, value);
  }
  if (voter.round !== undefined && voter.round !== pair.get(ROUND)) pair.set(roundName(field, voter), voter.round);
  return value === current ? 'known' : current === undefined ? 'new' : 'revised';
}

/** An annotator who has since labelled the pair is no longer unsure of it. */
export function withdraw(pair: Draft, flag: string, voter: Voter): void {
  const name = `${flag}@${voter.name}`;
  const reason = pair.get(name);
  if (reason === undefined || isOutdated(pair, flag, voter)) return;
  if (pair.get(`first-${name}`) === undefined) pair.set(`first-${name}`, reason);
  pair.remove(name);
}
