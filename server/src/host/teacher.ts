import { MAX_TRAINING_PAIRS, trainingSubset, type Example } from '../entailment/example';
import type { Steps } from '../entailment/steps';
import type { Entry } from '../features/entry';
import type { HashedText } from './judge';
import type { Link } from './link';
import { runInSlices } from './slices';

/** How long work is watched and stopped. */
export interface Work {
  signal?: AbortSignal;
  report?: (done: number, total: number) => void;
}

export const hashedText = (entry: Entry): HashedText => ({ ...entry.text, hash: entry.hash });

/** Keeps the learners in the workers up with a file's labels. Work that was interrupted is not done again. */
export class Teacher {
  /** Goes up whenever any verdict may have changed. */
  epoch = 0;
  private state: 'interrupted' | 'warm' | 'refitted' = 'refitted';
  /** Null for a pair that cannot be analysed. */
  private readonly examples = new Map<number, Example | null>();

  constructor(private readonly link: Link) {}

  /** The verdicts still depend a little on the order in which the labels came. */
  get isWarm(): boolean {
    return this.state === 'warm';
  }

  get labels(): number {
    return this.link.lesson.labels.size;
  }

  /** True if the learner has changed. */
  async teach(entries: readonly Entry[], work: Work): Promise<boolean> {
    const chosen = await runInSlices(trainingPairs(entries), work.signal);
    if (!chosen) return false;
    await this.prepare(chosen, work);
    const labels = majorityLabels(chosen);
    const old = this.link.lesson;
    const isSame = labels.size === old.labels.size && [...labels].every(([hash, is]) => old.labels.get(hash) === is);
    if (work.signal?.aborted || (isSame && this.state !== 'interrupted')) return false;

    const examples = new Map<number, Example>();
    for (const [hash, example] of this.examples) {
      if (!labels.has(hash)) this.examples.delete(hash);
      else if (example) examples.set(hash, example);
    }
    const news = new Map([...examples].filter(([hash]) => !old.examples.has(hash)));
    this.link.lesson = { labels, examples };
    this.state = 'interrupted';
    return this.train(() => this.link.askAll('learn', { labels, examples: news }), 'warm', work);
  }

  /** After this the verdicts depend on the labels alone, so a fresh server and the command line give the same. */
  async refit(work: Work): Promise<boolean> {
    if (!this.isWarm || work.signal?.aborted) return false;
    return this.train(() => this.link.askAll('refit'), 'refitted', work);
  }

  private async prepare(chosen: readonly Entry[], { signal, report }: Work): Promise<void> {
    const missing = chosen.filter(({ hash }) => !this.examples.has(hash));
    const prepared = this.link.pool.map(
      missing,
      (thread, batch) => this.link.askEach(thread, 'examples', batch.map(hashedText)),
      signal,
    );
    let done = 0;
    for await (const [{ hash }, example] of prepared) {
      this.examples.set(hash, example);
      report?.(++done, missing.length);
    }
  }

  private async train(start: () => Promise<unknown[]>, state: typeof this.state, { signal }: Work): Promise<boolean> {
    const interrupt = (): void => void this.link.askAll('interrupt');
    signal?.addEventListener('abort', interrupt);
    const isFinished = (await start()).every(Boolean);
    signal?.removeEventListener('abort', interrupt);
    if (isFinished) [this.state, this.epoch] = [state, this.epoch + 1];
    return isFinished;
  }
}

/** The labelled pairs that the learner takes. They are thinned out on the way, as one sort of all would be a long pause. */
export function* trainingPairs(entries: readonly Entry[]): Steps<Entry[]> {
  const subsetOf = (some: Entry[]): Entry[] => trainingSubset(some, ({ duplicateHash }) => duplicateHash);
  let chosen: Entry[] = [];
  let [highest, room] = [Infinity, 2 * MAX_TRAINING_PAIRS];
  for (let index = 1; index < entries.length; index++) {
    if (index % 100 === 0) yield;
    const entry = entries[index];
    if (entry.labels.training === undefined || entry.duplicateHash > highest || chosen.push(entry) < room) continue;
    const subset = subsetOf(chosen);
    if (subset.length < chosen.length) highest = subset[subset.length - 1].duplicateHash;
    [chosen, room] = [subset, 2 * subset.length];
  }
  return subsetOf(chosen);
}

/** By `Entry.hash`. Copies of a pair that are labelled both ways equally often teach nothing. */
function majorityLabels(entries: readonly Entry[]): Map<number, boolean> {
  const leads = new Map<number, number>();
  for (const { hash, labels } of entries) leads.set(hash, (leads.get(hash) ?? 0) + (labels.training ? 1 : -1));
  return new Map([...leads].flatMap(([hash, lead]) => (lead === 0 ? [] : [[hash, lead > 0]])));
}
