// An imported vote that is none of our values, such as "x" or "entailment|neutral", is kept as `other-entails@name`.
import type { Pair } from '../format/pair';
import type { LabelName } from '../protocol/labels';

export const otherVoteName = (vote: string): string => `other-${vote}`;

export function otherVotesOn({ fields }: Pair, label: LabelName): [annotator: string, answer: string][] {
  const prefix = otherVoteName(`${label}@`);
  return fields
    .filter(({ name, value, quoted }) => !quoted && value !== '' && name.startsWith(prefix))
    .map(({ name, value }) => [name.slice(prefix.length), value]);
}
