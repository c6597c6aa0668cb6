import type { Steps } from '../entailment/steps';
import { LABEL_NAMES, LABEL_VALUES, type LabelName } from '../protocol/labels';
import type { CorpusCounts, NamedGroup } from '../protocol/views';
import { entailsByGenerality } from './senses';
import { Groups, type Study } from './statistics-groups';

const STATES = { labelled: 'Labelled', unsure: 'Marked unsure', skipped: 'Skipped', waiting: 'Waiting for a label' };
const DISPUTES = 'In dispute';
const SENSES = { broad: 'Entailment by generality, broad sense', strict: 'Entailment by generality, strict sense' };
const PAIRS_A_STEP = 100;

/** Where a pair stands. */
export interface Standing {
  state: keyof typeof STATES;
  isDisputed: boolean;
  labels: Partial<Record<LabelName, string>>;
}

const valueTitle = (label: LabelName, value: string): string => `${label}: ${value}`;
const cellTitle = (entails: string, general: string): string => `entails: ${entails}, general: ${general}`;

export function* countPairs(standings: Iterable<Standing>, task: LabelName[]): Steps<Study<CorpusCounts>> {
  const members = new Map<string, number[]>();
  const kinds = new Set<string>();
  let pairs = 0;
  for (const standing of standings) {
    for (const title of titlesOf(standing)) if (!members.get(title)?.push(pairs)) members.set(title, [pairs]);
    if (standing.labels.kind) kinds.add(standing.labels.kind);
    if (++pairs % PAIRS_A_STEP === 0) yield;
  }

  const groups = new Groups();
  const named = (name: string, title: string): NamedGroup => ({ name, ...groups.add(title, members.get(title)) });
  const isUsed = (label: LabelName) => (value: string) => members.has(valueTitle(label, value));
  // An empty `yes` or `no` is news, and an empty `neutral` is not.
  const isThreeWay = ['neutral', 'contradiction'].some(isUsed('entails'));
  const values: Record<LabelName, readonly string[]> = {
    entails: LABEL_VALUES.entails.filter(isThreeWay ? isUsed('entails') : (value) => value === 'yes' || value === 'no'),
    general: LABEL_VALUES.general,
    kind: [...kinds].filter(isUsed('kind')).sort(),
  };
  return groups.study({
    pairs,
    task,
    progress: Object.entries(STATES).map(([name, title]) => named(name, title)),
    disputes: named('in dispute', DISPUTES),
    balance: LABEL_NAMES.map((label) => ({
      label,
      values: values[label].map((value) => named(value, valueTitle(label, value))),
    })),
    table: values.entails.map((name) => ({
      name,
      cells: values.general.map((general) => named(general, cellTitle(name, general))),
    })),
    byGenerality: { broad: named('broad sense', SENSES.broad), strict: named('strict sense', SENSES.strict) },
  });
}

/** The labels of a pair that is unsure or skipped count nowhere, as they are neither learned from nor released. */
function* titlesOf({ state, isDisputed, labels }: Standing): Generator<string> {
  yield STATES[state];
  if (isDisputed) yield DISPUTES;
  if (state === 'unsure' || state === 'skipped') return;
  for (const label of LABEL_NAMES) if (labels[label]) yield valueTitle(label, labels[label]);
  if (labels.entails && labels.general) yield cellTitle(labels.entails, labels.general);
  const { broad, strict } = entailsByGenerality(labels);
  if (broad) yield SENSES.broad;
  if (strict) yield SENSES.strict;
}
