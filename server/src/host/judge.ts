import { LRUCache } from 'lru-cache';
import type { Analysis, PairText } from '../alignment/analysis';
import type { Example } from '../entailment/example';
import { Learner } from '../entailment/learner';
import type { Steps } from '../entailment/steps';
import type { Failure, Opinion, Reasons } from '../features/models';
import { clearSideOf } from '../features/problems/doubts';
import { reportOn, type Report } from '../features/report';
import { messageOf } from '../support/errors';
import { Analyser } from './analyser';
import type { Setup } from './setup';
import { runInSlices } from './slices';

/** A hover, an opinion and an analysis of one pair are asked for together. */
const CACHED_ANALYSES = 50;
/** Up to this many pairs are judged anew after a label without being analysed anew. */
const CACHED_EXAMPLES = 12_000;

/** A pair's texts with their `Entry.hash`. */
export interface HashedText extends PairText {
  hash: number;
}

/** Every label to learn from, by `Entry.hash`, with the examples that the learner has not been sent before. */
export interface Lesson {
  labels: Map<number, boolean>;
  examples: Map<number, Example>;
}

interface Prepared extends Omit<Opinion, 'verdict'> {
  example: Example;
}

/** One file's models within a worker. A pair that cannot be analysed affects no other. */
export class Judge {
  readonly analyser: Analyser;
  readonly learner: Learner;
  private readonly analyses = new LRUCache<number, Analysis | Failure>({ max: CACHED_ANALYSES });
  private readonly prepared = new LRUCache<number, Prepared>({ max: CACHED_EXAMPLES });
  private readonly taught = new Map<number, Example>();
  private training = new AbortController();

  constructor(setup: Setup) {
    this.analyser = new Analyser(setup);
    this.learner = new Learner(this.analyser.model);
  }

  analyse(text: HashedText): Analysis | Failure {
    const analysis = this.analyses.get(text.hash) ?? attempt(() => this.analyser.analyse(text));
    this.analyses.set(text.hash, analysis);
    return analysis;
  }

  example(text: HashedText): Example | null {
    return this.prepare(text)?.example ?? null;
  }

  opinion(text: HashedText): Opinion | null {
    const prepared = this.prepare(text);
    return prepared && { clearSide: prepared.clearSide, verdict: this.learner.judge(prepared.example) };
  }

  report(text: HashedText): Report {
    return reportOn(this.analyse(text), this.opinion(text));
  }

  explain(text: HashedText): Reasons | null {
    const [analysis, example] = [this.analyse(text), this.example(text)];
    if ('failure' in analysis || !example) return null;
    const explanation = this.learner.explain(this.analyser.analyseForModel(text, analysis));
    return { explanation, neighbours: this.learner.neighbours(example) };
  }

  /** False if it was interrupted. */
  learn({ labels, examples }: Lesson): Promise<boolean> {
    for (const [hash, example] of examples) this.taught.set(hash, this.prepared.peek(hash)?.example ?? example);
    for (const hash of this.taught.keys()) if (!labels.has(hash)) this.taught.delete(hash);
    const labelled = [...this.taught].map(([hash, example]) => ({ example, entails: labels.get(hash) === true }));
    return this.train(this.learner.learn(labelled));
  }

  refit(): Promise<boolean> {
    return this.train(this.learner.refit());
  }

  interrupt(): void {
    this.training.abort();
  }

  private async train(steps: Steps): Promise<boolean> {
    this.interrupt();
    const { signal } = (this.training = new AbortController());
    await runInSlices(steps, signal);
    return !signal.aborted;
  }

  private prepare(text: HashedText): Prepared | null {
    const known = this.prepared.get(text.hash);
    if (known) return known;
    const analysis = this.analyse(text);
    if ('failure' in analysis) return null;
    const example = attempt(() => this.analyser.example(text, analysis));
    if ('failure' in example) return null;
    const prepared = { example, clearSide: clearSideOf(analysis) };
    this.prepared.set(text.hash, prepared);
    return prepared;
  }
}

function attempt<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
