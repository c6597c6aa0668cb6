import type { Study } from '../corpus/statistics-groups';
import type { Steps } from '../entailment/steps';
import type { Entry } from '../features/entry';
import type { Context } from '../features/gate';
import { countsOf } from '../features/views/counts';
import { pageOf, type Studied } from '../features/views/groups';
import { packVotes } from '../features/views/packed-votes';
import { hidden, unavailable } from '../features/views/suggested';
import type { CorpusPart, CorpusParts, GroupPage, Suggested } from '../protocol/views';
import type { OpenFile } from './open-file';
import { runInSlices } from './slices';
import { hashedText, trainingPairs } from './teacher';
import { Thread, workerScript } from './thread';
import type { StatisticsFunctions, TaughtText } from './workers/statistics';

/** With fewer, an accuracy is noise. */
const MIN_LABELS = 20;
/** The worker holds models of its own, so it goes once nothing has been asked for this long. */
const IDLE_MS = 120_000;
const PAIRS_A_STEP = 100;

/** Works out one file's corpus view off the request path, and remembers the pairs behind the latest figures. */
export class CorpusFigures {
  private readonly thread = new Thread<StatisticsFunctions>(workerScript('statistics'));
  private readonly latest = new Map<CorpusPart, Studied>();
  private idle: NodeJS.Timeout | undefined;
  private running = 0;

  constructor(readonly context: OpenFile) {}

  async part(part: CorpusPart): Promise<CorpusParts[CorpusPart] | null> {
    clearTimeout(this.idle);
    this.running++;
    try {
      return await this.study(part);
    } finally {
      if (--this.running === 0) this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  page(group: string, offset: number): GroupPage {
    return pageOf(this.context, [...this.latest.values()], group, offset);
  }

  /** Ends the work in the worker. The next request starts another. */
  stop(): void {
    this.thread.stop();
  }

  private async study(part: CorpusPart): Promise<CorpusParts[CorpusPart] | null> {
    const { thread } = this;
    const { file } = this.context;
    const pairs = file.entries.slice(1);
    switch (part) {
      case 'counts':
        return this.keep(part, pairs, await runInSlices(countsOf(file, pairs)));
      case 'agreement': {
        const votes = (await runInSlices(packVotes(pairs.map(({ block }) => block))))!;
        return this.keep(part, pairs, await thread.call('agreement', votes, file.settings.machines));
      }
      case 'shortcuts':
        return this.suggest(part, (texts) => thread.call('shortcuts', texts, file.settings.language));
      case 'learning':
        return this.suggest(part, (texts) => thread.call('learning', texts, this.context.setup));
    }
  }

  /** Studies only the pairs that the gate shows. */
  private async suggest<T extends object>(
    part: CorpusPart,
    ask: (texts: TaughtText[]) => Promise<Study<T> | undefined>,
  ): Promise<Suggested<T> | null> {
    const { file, gate } = this.context;
    if (file.settings.suggestions === 'never') return hidden(file);
    const pairs = (await runInSlices(shownLessons(this.context)))!;
    if (pairs.length < MIN_LABELS) {
      return unavailable(`This needs ${MIN_LABELS} pairs with an entails label, and has ${pairs.length}.`);
    }
    const study = await ask(pairs.map((entry) => ({ ...hashedText(entry), entails: entry.labels.training === true })));
    // The file may have turned blind meanwhile.
    if (!pairs.every((entry) => gate.shows(entry))) return this.suggest(part, ask);
    const figures = this.keep(part, pairs, study, true);
    return figures && { status: 'shown', ...figures };
  }

  private keep<T>(part: CorpusPart, pairs: Entry[], study: Study<T> | undefined, isSuggested = false): T | null {
    if (study) this.latest.set(part, { pairs, members: study.members, isSuggested });
    return study?.figures ?? null;
  }
}

/** The sample that the model learns from, in file order. */
function* shownLessons({ file, gate }: Context): Steps<Entry[]> {
  const [settings] = file.entries;
  const shown: Entry[] = [];
  for (const [i, entry] of file.entries.entries()) {
    if (gate.shows(entry) && entry.hasBothSides) shown.push(entry);
    if (i % PAIRS_A_STEP === 0) yield;
  }
  const chosen = new Set(yield* trainingPairs([settings, ...shown]));
  yield;
  return shown.filter((entry) => chosen.has(entry));
}
