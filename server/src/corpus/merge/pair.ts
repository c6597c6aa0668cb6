// Brings the fields of one pair into the corpus.
import { isConfirmed, readConfirmed } from '../../format/confirmed';
import { isLabelName } from '../../format/labels';
import { knownName, splitName, VOTE_NAMES } from '../../format/names';
import { fieldValue, type Field, type Pair } from '../../format/pair';
import type { Draft } from '../draft';
import { GIVEN } from '../rounds';
import { canonical, cast, withdraw, type Cast, type Voter } from './votes';

/** The file that a pair comes from. */
export interface Origin {
  /** Its annotator or, if it is no working copy, a name made from the file's. */
  voter: Voter;
  isCopy: boolean;
  onCast(outcome: Cast, name: string): void;
  /** A gold label of another corpus differs from ours, and was kept as a vote. */
  onRivalGold(label: string): void;
}

const isOurs = ({ name, quoted }: Field): boolean => !quoted && knownName(name, 'pair') !== undefined;

/** An annotator's own answers in a working copy: their plain labels and remarks, less the labels handed to them. */
export function answersOf({ fields }: Pair): [field: string, value: string][] {
  const given = givenIn(fields);
  const answers: [string, string][] = [];
  for (const { name, value, quoted } of fields) {
    const answer = quoted || !VOTE_NAMES.includes(name) ? undefined : canonical(name, value);
    if (answer && !(isLabelName(name) && given?.get(name) === answer)) answers.push([name, answer]);
  }
  return answers;
}

function givenIn(fields: readonly Field[]): ReturnType<typeof readConfirmed> {
  const text = fieldValue(fields, GIVEN);
  return text === undefined ? undefined : readConfirmed(text);
}

export function mergePair(draft: Draft, pair: Pair, origin: Origin, isNew: boolean): void {
  const answers = origin.isCopy ? answersOf(pair) : [];
  for (const field of pair.fields) {
    if (!isOurs(field)) {
      if (!origin.isCopy || field.name !== GIVEN) addData(draft, field, origin.voter);
    } else if (field.name.includes('@')) addSigned(draft, field, pair, origin);
    else if (field.name.endsWith('-tree')) addData(draft, field, origin.voter);
    else if (!origin.isCopy && field.name !== 'T' && field.name !== 'H') addGold(draft, field, pair, origin, isNew);
  }
  // With no corpus to hold them, the labels that were handed out would be lost.
  const given = origin.isCopy && isNew ? givenIn(pair.fields) : undefined;
  for (const [label, value] of given ?? []) draft.set(label, value);

  for (const [field, value] of answers) origin.onCast(cast(draft, field, value, origin.voter), field);
  if (!answers.some(([field]) => isLabelName(field))) return;
  for (const flag of ['unsure', 'skip'])
    if (!answers.some(([field]) => field === flag)) withdraw(draft, flag, origin.voter);
}

/** A field that the corpus has with another value is kept beside it, under the annotator's name. */
function addData(draft: Draft, field: Field, voter: Voter): void {
  const held = (name: string): number =>
    draft.fields.findIndex((own) => own.name === name && own.quoted === field.quoted);
  const at = held(field.name);
  if (at < 0) draft.fields.push(field);
  else if (draft.fields[at].value !== field.value) {
    const name = `${field.name}@${voter.name}`;
    const signed = held(name);
    if (signed < 0) draft.fields.push({ ...field, name });
    else if (!field.quoted) draft.set(name, field.value);
  }
}

/** A vote that bears its name already, as in a file that was merged before. */
function addSigned(draft: Draft, { name, value }: Field, pair: Pair, origin: Origin): void {
  const { base, annotator = '', isFirst } = splitName(name);
  const vote = canonical(base, value);
  if (!vote) return;
  const first = canonical(base, draft.get(isFirst ? name : `first-${name}`));
  if (isFirst) return first === undefined ? draft.set(name, vote) : undefined;
  const isSuperseded = origin.isCopy && annotator === origin.voter.name && fieldValue(pair.fields, base) !== undefined;
  const isOld = draft.get(name) !== undefined && (isSuperseded || vote === first);
  if (!isOld && (vote !== first || isLabelName(base)))
    origin.onCast(cast(draft, base, vote, { name: annotator, rounds: [] }), base);
}

/** Gold comes along with a new pair, or fills a gap if someone confirmed it. Anything else is only an opinion. */
function addGold(draft: Draft, { name, value }: Field, pair: Pair, origin: Origin, isNew: boolean): void {
  const [ours, theirs] = [draft.get(name), value].map((text) => canonical(name, text));
  if (!theirs || ours === theirs) return;
  if (ours === undefined && (isNew || !isLabelName(name) || isConfirmed(pair, name))) draft.set(name, value);
  else if (name !== 'confirmed') {
    const outcome = cast(draft, name, theirs, origin.voter);
    origin.onCast(outcome, name);
    if (outcome !== 'known' && isLabelName(name)) origin.onRivalGold(name);
  }
}
