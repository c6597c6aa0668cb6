import { otherVotesOn } from '../../exchange/other-votes';
import { isLabelName, signedValues } from '../../format/labels';
import { VOTE_NAMES } from '../../format/names';
import type { Pair } from '../../format/pair';
import type { PairRef } from '../../protocol/pairs';
import type { Ballot, PairView } from '../../protocol/views';
import { shortened } from '../../protocol/wording';
import type { Context } from '../gate';
import { ownFields } from '../labelling';
import { blindModeOf } from './suggested';

/** Twice the longest side that is analysed. A page that laid out megabytes would take no key for seconds. */
const LONGEST_SHOWN = 40_000;

const fit = (text: string): string => (text.length > LONGEST_SHOWN ? shortened(text, LONGEST_SHOWN) : text);

/** What the file says of a pair. */
export function pairViewOf({ file, gate }: Context, ref: PairRef): PairView | null {
  const number = file.resolve(ref);
  if (typeof number !== 'number') return null;
  const entry = file.entries[number];
  const { language, machines } = file.settings;
  const isShown = gate.shows(entry);
  return {
    uri: file.uri,
    ref: file.refOf(number),
    number,
    pairs: file.entries.length - 1,
    language,
    t: fit(entry.text.t),
    h: fit(entry.text.h),
    fields: ownFields(entry.block),
    // A machine's vote is a suggestion too.
    ballots: ballotsOf(entry.block, machines).filter(({ isMachine }) => isShown || !isMachine),
    isDisputed: entry.labels.dispute !== undefined,
    hiddenBy: isShown ? null : blindModeOf(file),
  };
}

function ballotsOf(pair: Pair, machines: ReadonlySet<string>): Ballot[] {
  const ballots = new Map<string, Ballot>();
  for (const name of VOTE_NAMES) {
    for (const [annotator, value] of [
      ...(isLabelName(name) ? otherVotesOn(pair, name) : []),
      ...signedValues(pair, name),
    ]) {
      const ballot = ballots.get(annotator) ?? { annotator, isMachine: machines.has(annotator), fields: {} };
      ballot.fields[name] = fit(value);
      ballots.set(annotator, ballot);
    }
  }
  return [...ballots.values()];
}
