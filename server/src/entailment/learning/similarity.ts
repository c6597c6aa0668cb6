import { featureProduct, type Example } from '../example';
import { crossPairKernel } from '../kernel/cross-pair';

/** Chosen, like the learner's other constants, by held-out log loss on SNLI, SciTail, HELP and Wikipedia pairs. */
const WEIGHTS = { trees: 1.5, words: 1.5, edits: 1, features: 0.1 };

const wordCosine = createCosine();
const editCosine = createCosine();

/**
 * The kernel of the learner's SVMs: K_1, K_s where both pairs have trees, the pair features and the cues.
 * It is fastest when `a` stays the same from call to call.
 */
export function similarity(a: Example, b: Example): number {
  return (
    a.s1 * b.s1 +
    WEIGHTS.trees * (a.trees && b.trees ? crossPairKernel(a.trees, b.trees) : 0) +
    WEIGHTS.features * featureProduct(a, b) +
    WEIGHTS.words * wordCosine(a.cues.words, b.cues.words) +
    WEIGHTS.edits * editCosine(a.cues.edits, b.cues.edits)
  );
}

/** The cosine of two sets. The first stays marked in a table until another takes its place. */
function createCosine(): (a: Uint16Array, b: Uint16Array) => number {
  const isMarked = new Uint8Array(2 ** 16);
  let marked: Uint16Array = new Uint16Array();
  return (a, b) => {
    if (a !== marked) {
      for (const cue of marked) isMarked[cue] = 0;
      for (const cue of (marked = a)) isMarked[cue] = 1;
    }
    let shared = 0;
    for (let i = 0; i < b.length; i++) shared += isMarked[b[i]];
    return shared && shared / Math.sqrt(a.length * b.length);
  };
}
