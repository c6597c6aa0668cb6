import { mean } from 'd3-array';
import type { Labelled } from '../entailment/example';
import { Learner } from '../entailment/learner';
import { judge, type Model } from '../entailment/model';
import type { Steps } from '../entailment/steps';
import type { CurvePoint, Learning } from '../protocol/views';
import { contentHash } from '../support/hash';
import { accuracyOf } from './evaluation';
import { Groups, indexesWhere, type Study } from './statistics-groups';

const MILESTONES = [20, 50, 100, 200, 500, 1000, 2000];

interface Score extends Omit<CurvePoint, 'missed'> {
  missed: number[];
}

/** Replays a file's labels in order. It remembers its last run, so one more label costs only the last point. */
export class LearningCurve {
  private readonly learner: Learner;
  /** By a hash of the labelled pairs. Null where no pair could be judged. */
  private scores = new Map<number, Score | null>();
  private readonly baseVerdicts = new WeakMap<Labelled['example'], boolean>();

  constructor(private readonly model: Model | null) {
    this.learner = new Learner(model);
  }

  /** Null stands for a pair that cannot be analysed. */
  *study(pairs: readonly (Labelled | null)[]): Steps<Study<Learning>> {
    const scores = new Map<number, Score | null>();
    for (const size of [...MILESTONES.filter((size) => size < 0.9 * pairs.length), pairs.length]) {
      const first = pairs.slice(0, size);
      const key = contentHash(first.map((pair) => `${pair?.example.fingerprint}${pair?.entails}`).join());
      // The rules are those of the last point, so the learner must end there.
      const known = size < pairs.length ? this.scores.get(key) : undefined;
      scores.set(key, known === undefined ? yield* this.score(first) : known);
    }
    this.scores = scores;

    const groups = new Groups();
    const curve = [...scores.values()].flatMap((score) =>
      score ? { ...score, missed: groups.add(`Misjudged among the first ${score.labels} labels`, score.missed) } : [],
    );
    const rules = this.learner.rules().map(({ text, entails, hashes }) => {
      const showing = new Set(hashes);
      const members = indexesWhere(pairs, (pair) => pair !== null && showing.has(pair.example.hash));
      return { text, entails, pairs: groups.add(text, members) };
    });
    return groups.study({ curve, rules });
  }

  private *score(pairs: readonly (Labelled | null)[]): Steps<Score | null> {
    yield* this.learner.learn(pairs.filter((pair) => pair !== null));
    yield* this.learner.refit();
    const judged: { index: number; isRight: boolean; wasRight: boolean }[] = [];
    for (const [index, pair] of pairs.entries()) {
      const verdict = pair && this.learner.judge(pair.example);
      // A pair that the model was trained on is not held out.
      if (!pair || !verdict || verdict.seen) continue;
      judged.push({ index, isRight: verdict.entails === pair.entails, wasRight: this.wasRight(pair) });
      yield;
    }
    if (judged.length === 0) return null;
    const missed = judged.filter(({ isRight }) => !isRight).map(({ index }) => index);
    return {
      labels: pairs.length,
      judged: judged.length,
      ...accuracyOf(judged.length - missed.length, judged.length),
      baseAccuracy: this.model && mean(judged, ({ wasRight }) => Number(wasRight))!,
      missed,
    };
  }

  private wasRight({ example, entails }: Labelled): boolean {
    if (!this.model) return false;
    const verdict = this.baseVerdicts.get(example) ?? judge(this.model, example).entails;
    this.baseVerdicts.set(example, verdict);
    return verdict === entails;
  }
}
