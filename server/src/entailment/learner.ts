import { sum } from 'd3-array';
import type { Analysis } from '../alignment/analysis';
import { toExample, trainingSubset, withoutDuplicates, type Example, type Labelled } from './example';
import { entailsInWords, explanationOf, modelEvidence, scaledEvidence, type Evidence } from './explain';
import { coldFolds, foldOf, untrainedFolds, type Fold } from './learning/folds';
import { learnedRules, type LearnedRule } from './learning/learned-rules';
import { logOdds, type Machine } from './learning/machine';
import { Memory, type Member, type Subject } from './learning/memory';
import { similarity } from './learning/similarity';
import { judge, type Model } from './model';
import type { Steps } from './steps';
import { dot, sigmoid } from './svm/logistic';
import type { Explanation, Verdict } from './verdict';

const WARM_TOLERANCE = 0.05;
/** Up to this many labels, a cold fit takes no longer than a key press may. */
const ALWAYS_COLD = 200;
/** Without a prior there is no verdict before this many labels. */
const MIN_LABELS = 10;
const MAX_NEIGHBOURS = 5;

/** A labelled pair that pulls a verdict toward its own label. */
export interface Neighbour {
  hash: number;
  entails: boolean;
  /** Its share of the log-odds. */
  weight: number;
}

export interface HeldOutAccuracy {
  count: number;
  accuracy: number;
  /** Of the prior alone, on the same pairs. */
  shippedAccuracy: number | null;
}

/**
 * Learns from a file's labels on top of a model, or from nothing. `learn` and `refit` may be abandoned at any pause,
 * and all else may be called during one. Examples must be made with the model's kernel choice.
 */
export class Learner {
  private readonly memory: Memory;
  private folds: Fold[];
  /** Counts changes to the members. */
  private version = 0;
  private refittedAt = 0;

  constructor(private readonly model: Model | null) {
    this.memory = new Memory(similarity, (example) => model && judge(model, example));
    this.folds = untrainedFolds(this.memory);
  }

  /** Takes all the labels there are, and pays only for those that have changed. */
  *learn(labelled: Iterable<Labelled>): Steps {
    const { members } = this.memory;
    const chosen = trainingSubset(withoutDuplicates(labelled), ({ example }) => example.hash);
    const wanted = new Map(chosen.map((pair) => [pair.example.hash, pair]));
    for (const member of members.values()) {
      const pair = wanted.get(member.example.hash);
      if (pair?.example.fingerprint !== member.example.fingerprint) this.remove(member);
      else if (pair.entails !== member.entails) this.relabel(member);
    }
    for (const pair of chosen) {
      if (members.has(pair.example.hash)) continue;
      this.enter(this.memory.add(pair));
      yield;
    }
    if (members.size <= ALWAYS_COLD || this.version - this.refittedAt > members.size / 4) return yield* this.refit();
    if (this.refittedAt === this.version) return;
    for (const { machine } of this.folds) yield* machine.fit(WARM_TOLERANCE);
  }

  /** Warm updates depend a little on the order of the edits. After this, verdicts depend on the labels alone. */
  *refit(): Steps {
    const { version } = this;
    if (this.refittedAt === version) return;
    const work = coldFolds(this.memory);
    while (this.version === version) {
      const step = work.next();
      if (step.done) {
        [this.folds, this.refittedAt] = [step.value, version];
        return;
      }
      yield;
    }
  }

  /** Null without a model, until there are some labels of both classes. */
  judge(example: Example): Verdict | null {
    const subject = this.memory.subject(example);
    const fold = this.folds[foldOf(example)];
    return verdictOf(fold, subject.prior, fold.machine.correction(subject));
  }

  explain(analysis: Analysis): Explanation | null {
    const example = toExample(analysis, this.model?.kernel);
    const verdict = this.judge(example);
    if (!verdict) return null;
    const { model } = this;
    const { machine, blend } = this.folds[foldOf(example)];
    const subject = this.memory.subject(example);
    const evidence = [scaledEvidence(learnedEvidence(machine, subject), blend[1])];
    if (model && subject.prior) {
      const prior = modelEvidence(model, analysis, example, subject.prior.decision);
      evidence.push(scaledEvidence(prior, blend[0] * model.calibration.slope));
    }
    return explanationOf(evidence, example, verdict.entails);
  }

  /** The labelled pairs that weigh most in its verdict, heaviest first. */
  neighbours(example: Example): Neighbour[] {
    const subject = this.memory.subject(example);
    const { machine, blend } = this.folds[foldOf(example)];
    return machine
      .supportVectors()
      .map((member) => ({
        hash: member.example.hash,
        entails: member.entails,
        weight: blend[1] * machine.weightOf(member) * subject.kernelWith(member),
      }))
      .filter(({ entails, weight }) => (entails ? weight > 0 : weight < 0))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
      .slice(0, MAX_NEIGHBOURS);
  }

  heldOut(): HeldOutAccuracy | null {
    const judged = [...this.memory.members.values()].flatMap((member) => {
      const fold = this.folds[foldOf(member.example)];
      const verdict = verdictOf(fold, member.prior, fold.machine.correctionOf(member));
      return verdict ? [{ ...member, verdict }] : [];
    });
    const count = judged.length;
    if (count === 0) return null;
    const accuracyOf = (source: 'verdict' | 'prior'): number =>
      sum(judged, (pair) => Number(pair[source]?.entails === pair.entails)) / count;
    return { count, accuracy: accuracyOf('verdict'), shippedAccuracy: this.model && accuracyOf('prior') };
  }

  rules(): LearnedRule[] {
    return learnedRules(this.memory, (member) => this.folds.some(({ machine }) => machine.weightOf(member) !== 0));
  }

  private enter(member: Member): void {
    for (const { machine } of this.folds) machine.enter(member);
    this.version++;
  }

  private relabel(member: Member): void {
    for (const { machine } of this.folds) machine.forget(member);
    member.entails = !member.entails;
    this.enter(member);
  }

  private remove(member: Member): void {
    for (const { machine } of this.folds) machine.forget(member);
    this.memory.remove(member);
    this.version++;
  }
}

function verdictOf({ machine, blend }: Fold, prior: Verdict | null, correction: number): Verdict | null {
  if (correction === 0 || (!prior && machine.trainedOn.length < MIN_LABELS)) return prior;
  const decision = dot(blend, [logOdds(prior), correction, 1]);
  return { decision, probability: sigmoid(decision), entails: decision >= 0, seen: prior?.seen ?? false };
}

function learnedEvidence(machine: Machine, subject: Subject): Evidence {
  const pull = machine.correction(subject);
  const vectors = machine.supportVectors().flatMap((member) => {
    const { trees } = member.example;
    return trees ? [{ trees, weight: machine.weightOf(member) }] : [];
  });
  return {
    drivers: [{ reason: `in labelled pairs like it, T ${entailsInWords(pull)} H`, weight: pull }],
    vectors,
    pull,
  };
}
