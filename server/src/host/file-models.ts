import { LRUCache } from 'lru-cache';
import type { Analysis } from '../alignment/analysis';
import type { RelatedWords } from '../alignment/related-words';
import type { Entry } from '../features/entry';
import type { Failure, Models, Opinion, Reasons, SetupProblem, PhraseCounts } from '../features/models';
import { emptyReport, type Report } from '../features/report';
import type { Token } from '../language/text';
import { Link } from './link';
import type { ModelThread, Pool } from './pool';
import type { Setup } from './setup';
import { hashedText, Teacher, type Work } from './teacher';

/** In characters of pair text: more than the pairs of one request for hints usually hold. */
const CACHED_TEXT = 400_000;
const MIN_CACHED_SIZE = 200;

/** The models as one file has them, with what they have said so far. */
export class FileModels implements Models {
  problems: readonly SetupProblem[] = [];
  /** Settles once `problems` is known. */
  readonly opened: Promise<void>;
  readonly teacher: Teacher;
  private readonly link: Link;
  private readonly analyses = new LRUCache<number, Promise<Analysis | Failure>>({ maxSize: CACHED_TEXT });
  private readonly opinions = new Map<number, { opinion: Opinion | null; epoch: number }>();

  constructor(
    private readonly pool: Pool,
    readonly setup: Setup,
    private readonly onJudged?: () => void,
  ) {
    this.link = new Link(pool, setup);
    this.teacher = new Teacher(this.link);
    this.opened = this.link.askAll('open').then(([problems]) => {
      this.problems = problems ?? [{ setting: 'model', message: `The models did not start: ${this.link.fault}` }];
      for (const setting of ['counts', 'model'] as const) {
        const message = `"${setting}" is relative to the file, so it is found only once the file is saved to a folder`;
        if (setup[setting] === null) this.problems = [...this.problems, { setting, message }];
      }
    });
  }

  analyse(entry: Entry): Promise<Analysis | Failure> {
    const text = hashedText(entry);
    const analysis =
      this.analyses.get(entry.hash) ??
      this.link.ask(this.pool.forRequest(), 'analyse', text).then((answer) => answer ?? { failure: this.link.fault });
    const size = Math.max(MIN_CACHED_SIZE, text.t.length + text.h.length);
    this.analyses.set(entry.hash, analysis, { size });
    return analysis;
  }

  async judge(entry: Entry): Promise<Opinion | null> {
    if (this.ageOf(entry) === 0) return this.lastOpinion(entry) ?? null;
    return (await this.judgeOn(this.pool.forRequest(), [entry]))[0];
  }

  lastOpinion(entry: Entry): Opinion | null | undefined {
    return this.opinions.get(entry.hash)?.opinion;
  }

  explain(entry: Entry): Promise<Reasons | null> {
    return this.link.ask(this.pool.forRequest(), 'explain', hashedText(entry));
  }

  relatedWords(token: Token): Promise<RelatedWords | null> {
    return this.link.ask(this.pool.forRequest(), 'relatedWords', token);
  }

  count(phrases: string[]): Promise<PhraseCounts | null> {
    return this.link.ask(this.pool.forRequest(), 'count', phrases);
  }

  /** How many times the model has learned since it judged this pair. */
  ageOf(entry: Entry): number {
    return this.teacher.epoch - (this.opinions.get(entry.hash)?.epoch ?? -1);
  }

  /** Brings the opinions on these pairs up to date, off the path of requests. */
  async judgeAll(entries: readonly Entry[], { signal, report }: Work): Promise<void> {
    let done = 0;
    const judged = this.pool.map(entries, (thread, batch) => this.judgeOn(thread, batch), signal);
    while (!(await judged.next()).done) report?.(++done, entries.length);
  }

  reports(entries: readonly Entry[]): AsyncGenerator<[Entry, Report]> {
    const failed = (): Report => emptyReport(this.link.fault);
    return this.pool.map(entries, (thread, batch) =>
      this.link.askEach(thread, 'reports', batch.map(hashedText)).then((all) => all.map((one) => one ?? failed())),
    );
  }

  /** Typing leaves an opinion behind for every state of a pair. */
  forgetAllBut(entries: readonly Entry[]): void {
    if (this.opinions.size < 1.2 * entries.length + 1000) return;
    const present = new Set(entries.map(({ hash }) => hash));
    for (const hash of this.opinions.keys()) if (!present.has(hash)) this.opinions.delete(hash);
  }

  close(): void {
    this.link.close();
  }

  private async judgeOn(thread: ModelThread, entries: Entry[]): Promise<(Opinion | null)[]> {
    const { epoch } = this.teacher;
    const stale = entries.filter((entry) => this.ageOf(entry) > 0);
    if (stale.length > 0) {
      const opinions = await this.link.askEach(thread, 'opinions', stale.map(hashedText));
      stale.forEach(({ hash }, i) => this.opinions.set(hash, { opinion: opinions[i], epoch }));
      this.onJudged?.();
    }
    return entries.map((entry) => this.lastOpinion(entry) ?? null);
  }
}
