// What each key does. Webviews import this too, so it stays free of the editor's API.
import { LABEL_NAMES, LABEL_VALUES, type LabelName } from '../../../server/src/protocol/labels';

/** The default keys, as package.json binds them. Each is also the command `rte.<name>`. */
export const ACTION_KEYS = [
  { name: 'labelOther', key: 'o', title: 'other' },
  { name: 'unsure', key: 'u', title: 'unsure' },
  { name: 'skip', key: 's', title: 'skip' },
  { name: 'note', key: 'n', title: 'note' },
  { name: 'back', key: 'b', title: 'back' },
  { name: 'next', key: 'j', title: 'next' },
  { name: 'undo', key: 'z', title: 'undo' },
] as const;

/** Null removes a label that the task asks for but this answer does not have. */
export type Labels = Partial<Record<LabelName, string | null>>;

export type Action =
  | { name: (typeof ACTION_KEYS)[number]['name'] }
  /** The digit of a choice, or the labels themselves. */
  | { name: 'label'; choice: number | Labels }
  | { name: 'setNote'; text: string };

export interface Choice {
  digit: number;
  /** Such as "yes, H, semantic". */
  title: string;
  labels: Labels;
}

export const QUESTIONS: Record<LabelName, string> = {
  entails: 'Does T entail H?',
  general: 'Which side is more general?',
  kind: 'How do they differ?',
};

export const KINDS = [
  ...LABEL_VALUES.kind,
  'semantic, syntactic',
  'semantic, implication',
  'syntactic, implication',
  'semantic, syntactic, implication',
];

/** Ten digits cannot hold every combination, so the longer tasks get the usual ones and `labelOther` has the rest. */
const ANSWERS = new Map<string, readonly (readonly string[])[]>([
  ['entails', LABEL_VALUES.entails.map((entails) => [entails])],
  ['general', LABEL_VALUES.general.map((general) => [general])],
  ['kind', KINDS.map((kind) => [kind])],
  ['entails general', ['yes', 'no'].flatMap((entails) => LABEL_VALUES.general.map((general) => [entails, general]))],
  ['entails kind', [...KINDS.map((kind) => ['yes', kind]), ['no']]],
  [
    'general kind',
    [
      ['H', 'semantic'],
      ['H', 'syntactic'],
      ['H', 'semantic, syntactic'],
      ['same', 'semantic'],
      ['same', 'syntactic'],
      ['neither', 'implication'],
      ['T', 'semantic'],
      ['T', 'syntactic'],
      ['mixed', 'semantic'],
      ['mixed', 'semantic, syntactic'],
    ],
  ],
  [
    'entails general kind',
    [
      ['yes', 'H', 'semantic'],
      ['yes', 'H', 'syntactic'],
      ['yes', 'H', 'semantic, syntactic'],
      ['yes', 'same', 'semantic'],
      ['yes', 'same', 'syntactic'],
      ['yes', 'neither', 'implication'],
      ['no', 'T'],
      ['no', 'H'],
      ['no', 'mixed'],
      ['no', 'neither'],
    ],
  ],
]);

export const inAskingOrder = (task: readonly LabelName[]): LabelName[] =>
  LABEL_NAMES.filter((name) => task.includes(name));

/** A task's label keys: 1 to 9, then 0. */
export function choicesFor(task: readonly LabelName[]): Choice[] {
  const names = inAskingOrder(task);
  return (ANSWERS.get(names.join(' ')) ?? []).map((values, index) => ({
    digit: (index + 1) % 10,
    title: values.map((value) => value.replaceAll(', ', '+')).join(', '),
    labels: Object.fromEntries(names.map((name, i) => [name, values[i] ?? null])),
  }));
}
