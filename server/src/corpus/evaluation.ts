import { inPercent } from '../protocol/wording';

const Z_95 = 1.959964;

export interface Accuracy {
  accuracy: number;
  /** Wilson's 95% interval. */
  interval: [number, number];
}

/** Each is null where it has no pairs to rest on. */
export interface ClassScores {
  precision: number | null;
  recall: number | null;
}

export interface Evaluation extends Accuracy {
  count: number;
  classes: { yes: ClassScores; no: ClassScores };
  /** By label, then by verdict. */
  confusion: Record<'yes' | 'no', { yes: number; no: number }>;
}

/** Scores verdicts against labels, of which there is at least one. */
export function evaluate(verdicts: readonly boolean[], labels: readonly boolean[]): Evaluation {
  const confusion = { yes: { yes: 0, no: 0 }, no: { yes: 0, no: 0 } };
  labels.forEach((label, i) => confusion[label ? 'yes' : 'no'][verdicts[i] ? 'yes' : 'no']++);
  const share = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
  const scoresOf = (name: 'yes' | 'no'): ClassScores => ({
    precision: share(confusion[name][name], confusion.yes[name] + confusion.no[name]),
    recall: share(confusion[name][name], confusion[name].yes + confusion[name].no),
  });
  return {
    count: labels.length,
    ...accuracyOf(confusion.yes.yes + confusion.no.no, labels.length),
    classes: { yes: scoresOf('yes'), no: scoresOf('no') },
    confusion,
  };
}

export function accuracyOf(right: number, count: number): Accuracy {
  const spread = Z_95 * Math.sqrt((right * (count - right)) / count + Z_95 ** 2 / 4);
  const limit = (sign: number): number => (right + Z_95 ** 2 / 2 + sign * spread) / (count + Z_95 ** 2);
  return { accuracy: right / count, interval: [Math.max(0, limit(-1)), Math.min(1, limit(1))] };
}

/** "63.0% (59.6–66.3)" */
export function describeAccuracy({ accuracy, interval }: Accuracy): string {
  return `${inPercent(accuracy)}% (${interval.map(inPercent).join('–')})`;
}
