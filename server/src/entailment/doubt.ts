import type { Verdict } from './verdict';

const DOUBT_THRESHOLD = 0.85;

/** Whether a verdict, made without the pair's own label, is sure enough of the opposite to be worth a second look. */
export function isDoubted({ probability }: Verdict, labelEntails: boolean): boolean {
  return (labelEntails ? 1 - probability : probability) >= DOUBT_THRESHOLD;
}
