import type { Example } from '../example';
import { crossPairKernel } from '../kernel/cross-pair';
import { dot } from '../svm/logistic';
import { TUNING } from './tuning';

/** The kernel of the learner's SVMs. */
export function similarity(a: Example, b: Example): number {
  const trees = a.trees && b.trees ? crossPairKernel(a.trees, b.trees) : 0;
  return TUNING.tree * trees + a.s1 * b.s1 + TUNING.feature * dot(a.features, b.features) + TUNING.constant;
}
