import type { Example } from '../example';
import { crossPairKernel } from '../kernel/cross-pair';
import { dot } from '../svm/logistic';
import { cosine } from './cues';

/** Chosen, like the learner's other constants, by held-out log loss on SNLI, SciTail, HELP and Wikipedia pairs. */
const WEIGHTS = { trees: 1.5, words: 1.5, edits: 1, features: 0.1 };

/** The kernel of the learner's SVMs: K_1, K_s where both pairs have trees, the pair features and the cues. */
export function similarity(a: Example, b: Example): number {
  return (
    a.s1 * b.s1 +
    WEIGHTS.trees * (a.trees && b.trees ? crossPairKernel(a.trees, b.trees) : 0) +
    WEIGHTS.features * dot(a.features, b.features) +
    WEIGHTS.words * cosine(a.cues.words, b.cues.words) +
    WEIGHTS.edits * cosine(a.cues.edits, b.cues.edits)
  );
}
