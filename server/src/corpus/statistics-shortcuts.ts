import type { Shortcuts } from '../protocol/views';
import { accuracyOf } from './evaluation';
import { baselinePredictions, hypothesisCues, type LabelledText } from './evaluation-baselines';
import { Groups, indexesWhere, type Study } from './statistics-groups';

const SHORTCUTS = [
  ['length', 'length'],
  ['hypothesisOnly', 'H alone'],
  ['overlap', 'word overlap'],
] as const;
const MAX_CUES = 6;

/** How well the label can be told without understanding the pair. There is at least one pair. */
export function studyShortcuts(pairs: readonly LabelledText[], language: string): Study<Shortcuts> {
  const groups = new Groups();
  const predictions = baselinePredictions(pairs, language);
  const rightOf = (guesses: boolean[]): number[] => indexesWhere(pairs, ({ entails }, i) => guesses[i] === entails);
  const majority = rightOf(predictions.majority).length / pairs.length;
  const baselines = SHORTCUTS.map(([baseline, name]) => {
    const predicted = groups.add(`Guessed right from ${name}`, rightOf(predictions[baseline]));
    const { accuracy, interval } = accuracyOf(predicted.count, pairs.length);
    return { name, accuracy, isReal: interval[0] > majority, predicted };
  });
  const cues = hypothesisCues(pairs, language)
    .slice(0, MAX_CUES)
    .map(({ pairs: members, ...cue }) => ({ ...cue, pairs: groups.add(`H has “${cue.word}”`, members) }));
  return groups.study({ pairs: pairs.length, majority, baselines, cues });
}
