import type { Verdict } from './verdict';

/** The lowest at which about two doubts in three are right on SNLI and SciTail with a tenth of the labels flipped. */
export const DOUBT_THRESHOLD = 0.8;

/** Whether a verdict, made without the pair's own label, is sure enough of the opposite to be worth a second look. */
export function isDoubted({ probability }: Verdict, labelEntails: boolean, threshold = DOUBT_THRESHOLD): boolean {
  return (labelEntails ? 1 - probability : probability) >= threshold;
}
