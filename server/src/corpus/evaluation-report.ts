import type { Verdict } from '../entailment/verdict';
import { counted, inPercent } from '../protocol/wording';
import { describeAccuracy, evaluate, type Accuracy, type Evaluation } from './evaluation';
import {
  BASELINE_NAMES,
  BASELINE_TITLES,
  baselinePredictions,
  type BaselineName,
  type LabelledText,
} from './evaluation-baselines';

export interface EvaluationReport extends Evaluation {
  /** How many of the pairs the model was trained on. */
  seen: number;
  baselines: Record<BaselineName, Accuracy>;
}

export function evaluationReport(
  pairs: readonly LabelledText[],
  verdicts: readonly Verdict[],
  language: string,
): EvaluationReport {
  const labels = pairs.map(({ entails }) => entails);
  const predictions = baselinePredictions(pairs, language);
  const baselines = BASELINE_NAMES.map((name): [BaselineName, Accuracy] => {
    const { accuracy, interval } = evaluate(predictions[name], labels);
    return [name, { accuracy, interval }];
  });
  const calls = verdicts.map(({ entails }) => entails);
  return {
    ...evaluate(calls, labels),
    seen: verdicts.filter(({ seen }) => seen).length,
    baselines: Object.fromEntries(baselines) as EvaluationReport['baselines'],
  };
}

export function formatEvaluation(report: EvaluationReport): string {
  const row = (title: string, ...cells: (string | number)[]): string =>
    title.padEnd(19) + cells.map((cell) => String(cell).padStart(13)).join('');
  const percent = (share: number | null): string => (share === null ? '–' : `${inPercent(share)}%`);
  const { count, confusion, classes, baselines } = report;
  return [
    `Accuracy on ${counted(count, 'labelled pair')}, with its 95% interval:`,
    row('  Model', describeAccuracy(report)),
    ...BASELINE_NAMES.map((name) => row(`  ${BASELINE_TITLES[name]}`, describeAccuracy(baselines[name]))),
    'The baselines are cross-validated on these same pairs.',
    '',
    row('', 'Verdict yes', 'Verdict no', 'Precision', 'Recall'),
    ...(['yes', 'no'] as const).map((label) => {
      const { precision, recall } = classes[label];
      return row(`  Label ${label}`, confusion[label].yes, confusion[label].no, percent(precision), percent(recall));
    }),
    '',
  ].join('\n');
}
