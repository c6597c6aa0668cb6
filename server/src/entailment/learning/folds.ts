// Every pair, labelled or not, falls into a fold by its hash, and is judged by an SVM and a calibration that have seen
// no label of that fold. So a pair's verdict never depends on its own label or a duplicate's.
import { range } from 'd3-array';
import type { Example } from '../example';
import type { Steps } from '../steps';
import { fitLogistic, type Belief } from '../svm/logistic';
import { classWeights, logOdds, Machine } from './machine';
import type { Member, Memory } from './memory';

const FOLDS = 8;
const COLD_TOLERANCE = 0.01;
/** The blend before any label, and how firmly each of its parts is held. */
const BLEND: Belief = { mean: [1, 1, 0], precision: [6, 3, 10] };

export interface Fold {
  machine: Machine;
  /** The log-odds of entailment are these times the prior's log-odds, the machine's correction, and 1. */
  blend: readonly number[];
}

export const foldOf = ({ hash }: Example): number => hash % FOLDS;
const halfOf = (fold: number): number => fold % 2;

export function untrainedFolds(memory: Memory): Fold[] {
  return range(FOLDS).map((fold) => ({
    machine: new Machine(memory, ({ example }) => foldOf(example) !== fold),
    blend: BLEND.mean,
  }));
}

/** Fits from nothing, so the result depends on the set of labels alone. */
export function* coldFolds(memory: Memory): Steps<Fold[]> {
  const folds = untrainedFolds(memory);
  const halves: Machine[] = [];
  for (const half of [0, 1]) halves.push(yield* fitted(memory, (other) => halfOf(other) === half));
  for (const [index, fold] of folds.entries()) {
    yield* fold.machine.fit(COLD_TOLERANCE);
    // The other folds are split in two, and each part is judged by an SVM on the other part.
    const near = yield* fitted(memory, (other) => halfOf(other) === halfOf(index) && other !== index);
    const far = halves[1 - halfOf(index)];
    const judgeOf = ({ example }: Member): Machine => (halfOf(foldOf(example)) === halfOf(index) ? far : near);
    fold.blend = blendOf(fold.machine.trainedOn, (member) => judgeOf(member).correctionOf(member));
  }
  return folds;
}

function* fitted(memory: Memory, admitsFold: (fold: number) => boolean): Steps<Machine> {
  const machine = new Machine(memory, ({ example }) => admitsFold(foldOf(example)));
  yield* machine.fit(COLD_TOLERANCE);
  return machine;
}

/** Calibrates on held-out corrections. It stays near the prior until the labels give reason to leave it. */
function blendOf(members: Member[], heldOutCorrection: (member: Member) => number): number[] {
  const weightOf = classWeights(members);
  const observations = members.map((member) => ({
    inputs: [logOdds(member.prior), heldOutCorrection(member), 1],
    positive: member.entails,
    weight: weightOf(member),
  }));
  const [ofPrior, ofCorrection, intercept] = fitLogistic(observations, BLEND);
  // A weight below zero is noise, and would make every reason in a hover read backwards.
  return [Math.max(0, ofPrior), Math.max(0, ofCorrection), intercept];
}
