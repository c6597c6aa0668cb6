import { LABEL_NAMES, LABEL_VALUES, type Direction, type Entails, type LabelName } from '../protocol/labels';
import { closest, splitName } from './names';
import { fieldValue, type Pair } from './pair';

/** A label's canonical text. Several kinds are joined by ", ". */
export type LabelValue<N extends LabelName> = { entails: Entails; general: Direction; kind: string }[N];

const ENTAILS_SPELLINGS = {
  yes: ['y', 'true', 'entailment', 'entails', 'entailed'],
  no: ['n', 'false', 'not_entailment', 'non_entailment', 'no_entailment', 'not_entailed'],
};
const spelt = (value: string, spellings = [value.toLowerCase()]): [string, string][] =>
  spellings.map((spelling) => [spelling, value]);
const ownSpellings = (name: LabelName): [string, string][] => LABEL_VALUES[name].flatMap((value) => spelt(value));

const SPELLINGS: Record<LabelName, Map<string, string>> = {
  entails: new Map([
    ...ownSpellings('entails'),
    ...Object.entries(ENTAILS_SPELLINGS).flatMap((entry) => spelt(...entry)),
  ]),
  general: new Map([...ownSpellings('general'), ['hypothesis', 'H'], ['text', 'T'], ['premise', 'T']]),
  kind: new Map(ownSpellings('kind')),
};

export const isLabelName = (name: string): name is LabelName => (LABEL_NAMES as string[]).includes(name);

/** The items of a list as people type one. */
export const listItems = (text: string): string[] => text.split(/[\s,;+|]+/).filter(Boolean);

function spell(name: LabelName, text: string, lookUp: (word: string) => string | undefined): string | undefined {
  const typed = text.trim().toLowerCase();
  if (name !== 'kind') return lookUp(typed) ?? lookUp(typed.replace(/[\s-]+/g, '_'));
  const kinds = new Set(listItems(typed).map(lookUp));
  if (kinds.size === 0 || kinds.has(undefined)) return undefined;
  return LABEL_VALUES.kind.filter((kind) => kinds.has(kind)).join(', ');
}

/** Undefined for text that is no value of this label, a digit included. */
export function readLabel<N extends LabelName>(name: N, text: string): LabelValue<N> | undefined {
  return spell(name, text, (word) => SPELLINGS[name].get(word)) as LabelValue<N> | undefined;
}

/** The value that unreadable text was probably meant to be. It is only ever offered, never assumed. */
export function intendedLabel(name: LabelName, text: string): string | undefined {
  return spell(name, text, (word) => SPELLINGS[name].get(word) ?? closest(word, SPELLINGS[name]));
}

export function goldLabel<N extends LabelName>(pair: Pair, name: N): LabelValue<N> | undefined {
  return readLabel(name, fieldValue(pair.fields, name) ?? '');
}

/** Each annotator's text for `field@name`, or for `first-field@name`. */
export function signedValues(pair: Pair, name: string, { first = false } = {}): Map<string, string> {
  const values = new Map<string, string>();
  for (const field of pair.fields) {
    if (field.quoted || !field.name.includes('@')) continue;
    const { base, annotator, isFirst } = splitName(field.name);
    if (annotator === undefined || base !== name || isFirst !== first) continue;
    // A repeated vote counts as none.
    values.set(annotator, values.has(annotator) ? '' : field.value);
  }
  return new Map([...values].filter(([, value]) => value.trim() !== ''));
}

/** Each annotator's readable vote. With `first`, a revised vote gives way to the one that was cast first. */
export function votesOn<N extends LabelName>(pair: Pair, name: N, { first = false } = {}): Map<string, LabelValue<N>> {
  const votes = new Map<string, LabelValue<N>>();
  for (const [annotator, text] of [
    ...signedValues(pair, name),
    ...(first ? signedValues(pair, name, { first }) : []),
  ]) {
    const value = readLabel(name, text);
    if (value !== undefined) votes.set(annotator, value);
  }
  return votes;
}

/** The value on which all agree, if any. `neutral` and `contradiction` agree with a plain `no`. */
export function commonValue<V extends string>(values: Iterable<V>): V | undefined {
  const distinct = new Set(values);
  if (distinct.size === 1) return [...distinct][0];
  return distinct.has('no' as V) && !distinct.has('yes' as V) ? ('no' as V) : undefined;
}

/** The gold label or, where there is none, the one derived from the people's votes. */
export function labelOf<N extends LabelName>(
  pair: Pair,
  name: N,
  machines: ReadonlySet<string>,
): LabelValue<N> | undefined {
  const people = (): LabelValue<N>[] =>
    [...votesOn(pair, name)].flatMap(([who, vote]) => (machines.has(who) ? [] : vote));
  return goldLabel(pair, name) ?? commonValue(people());
}

/** Whether the text of `unsure` or `skip` raises that flag. */
export const isRaised = (text: string | undefined): boolean =>
  text !== undefined && readLabel('entails', text) !== 'no';

/** A pair marked `unsure` or `skip` counts as done, and neither trains nor is released. */
export function isSetAside({ fields }: Pair): boolean {
  return isRaised(fieldValue(fields, 'unsure')) || isRaised(fieldValue(fields, 'skip'));
}

/** What a model may learn from this pair, or be scored against: whether T entails H. */
export function trainingLabel(pair: Pair, machines: ReadonlySet<string>): boolean | undefined {
  const label = isSetAside(pair) ? undefined : labelOf(pair, 'entails', machines);
  return label && label === 'yes';
}
