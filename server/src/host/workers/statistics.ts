// The corpus view's long sums. They have a thread to themselves, so they delay neither a key press nor a hint.
import type { LabelledText } from '../../corpus/evaluation-baselines';
import { studyAgreement } from '../../corpus/statistics-agreement';
import type { Study } from '../../corpus/statistics-groups';
import { LearningCurve } from '../../corpus/statistics-learning';
import { studyShortcuts } from '../../corpus/statistics-shortcuts';
import type { Labelled } from '../../entailment/example';
import type { Steps } from '../../entailment/steps';
import { unpackVotes, type PackedVotes } from '../../features/views/packed-votes';
import type { Learning } from '../../protocol/views';
import { Judge, type HashedText } from '../judge';
import type { Setup } from '../setup';
import { runInSlices } from '../slices';
import { serve } from '../thread';

export type TaughtText = HashedText & LabelledText;

let current: { setup: string; judge: Judge; curve: LearningCurve } | undefined;
let lastLearning = new AbortController();

function* studyLearning(pairs: TaughtText[], setup: Setup): Steps<Study<Learning>> {
  if (current?.setup !== JSON.stringify(setup)) {
    const judge = new Judge(setup);
    current = { setup: JSON.stringify(setup), judge, curve: new LearningCurve(judge.analyser.model) };
  }
  const { judge, curve } = current;
  const labelled: (Labelled | null)[] = [];
  for (const pair of pairs) {
    const example = judge.example(pair);
    labelled.push(example && { example, entails: pair.entails });
    yield;
  }
  return yield* curve.study(labelled);
}

const functions = {
  agreement: (votes: PackedVotes, machines: ReadonlySet<string>) => studyAgreement(unpackVotes(votes), machines),
  shortcuts: studyShortcuts,
  /** There is one learner, so a later call ends an earlier one, which then gives undefined. */
  learning(pairs: TaughtText[], setup: Setup): Promise<Study<Learning> | undefined> {
    lastLearning.abort();
    lastLearning = new AbortController();
    return runInSlices(studyLearning(pairs, setup), lastLearning.signal);
  },
};

export type StatisticsFunctions = typeof functions;

serve(functions);
