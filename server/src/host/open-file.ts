import { unwatchFile, watchFile, type Stats } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic, Range } from 'vscode-languageserver-types';
import type { Change } from '../features/changes';
import { findProblems, toDiagnostic, worthShowing } from '../features/diagnostics';
import type { Entry } from '../features/entry';
import { Gate, type Context } from '../features/gate';
import type { PairFile } from '../features/pair-file';
import { isDoubtable } from '../features/problems/doubts';
import { isRanked } from '../features/queue';
import type { Queue } from '../protocol/labelling';
import type { EditorSettings } from '../protocol/settings';
import { Chore, rest } from './chore';
import { FileModels } from './file-models';
import type { Listener } from './listener';
import type { Pool } from './pool';
import { setupOf, type Setup } from './setup';
import { runInSlices } from './slices';
import { judgeFile, learnLabels } from './study';
import type { Work } from './teacher';
import { Viewport } from './viewport';

/** Typing comes in bursts, and whole-file work waits for one to end. */
const TYPING_PAUSE_MS = 200;
/** Labelling does too, and a cold refit is wasted if the next label cuts it short. */
const LABELLING_PAUSE_MS = 400;
/** The more labels, the more a refit and the judging after it take from the next key, so the longer they wait. */
const PAUSE_MS_A_LABEL = 4;
const LONGEST_PAUSE_MS = 2000;
/** A check costs in proportion to the file, so new opinions on a large one reach its diagnostics less often. */
const PAUSE_MS_A_PAIR = 0.02;

/** A file in the editor, and the work that keeps its diagnostics and verdicts up to date. */
export class OpenFile implements Context {
  readonly gate: Gate;
  readonly viewport: Viewport;
  private models: FileModels;
  private readonly checking: Chore;
  private readonly studying: Chore;
  private published: Diagnostic[] | undefined;
  /** There are more problems than are shown, so scrolling changes which are. */
  private isCapped = false;
  private editedAt = -Infinity;
  /** The titles of the work that the user has cancelled. Choosing a ranked order takes it up again. */
  private readonly cancelled = new Set<string>();

  constructor(
    readonly file: PairFile,
    private readonly pool: Pool,
    private readonly listener: Listener,
  ) {
    const onError = (error: unknown): void => listener.error(error);
    this.checking = new Chore((signal) => this.check(signal), onError);
    this.studying = new Chore((signal) => this.study(signal), onError);
    this.gate = new Gate(file, () => this.models);
    this.viewport = new Viewport(file);
    this.models = this.load();
    this.checking.restart(TYPING_PAUSE_MS);
    this.studying.restart(TYPING_PAUSE_MS);
  }

  get setup(): Setup {
    return this.models.setup;
  }

  get isBusy(): boolean {
    return this.studying.isBusy;
  }

  edit(version: number, changes: readonly Change[]): void {
    const { settings } = this.file;
    const isLabel = this.file.update(changes);
    this.file.version = version;
    this.editedAt = performance.now();
    // The editor moves its squiggles with the text, so what was sent is no longer what it shows.
    this.published = undefined;
    const { range } = changes.at(-1) ?? {};
    if (range) this.viewport.touch(range.start);
    if (!isDeepStrictEqual(settings, this.file.settings)) return this.reconsider();
    this.checking.restart(TYPING_PAUSE_MS);
    this.studying.restart(isLabel ? 0 : TYPING_PAUSE_MS);
  }

  configure(settings: EditorSettings): void {
    if (isDeepStrictEqual(settings, this.file.editorSettings)) return;
    this.file.editorSettings = settings;
    this.reconsider();
  }

  choose(queue: Queue): void {
    if (isDeepStrictEqual(queue, this.file.queue)) return;
    this.file.queue = queue;
    this.file.passed.clear();
    if (isRanked(this.file)) this.cancelled.clear();
    this.reconsider();
  }

  look(ranges: Range[]): void {
    this.viewport.show(ranges);
    if (this.isCapped) this.checking.request(TYPING_PAUSE_MS);
    // While the background is busy elsewhere, what comes into view goes first.
    if (this.isBusy) void this.models.judgeAll(this.doubtableInView(), {});
  }

  async settled(): Promise<void> {
    while (this.studying.isBusy || this.checking.isBusy) {
      await this.studying.settled();
      await this.checking.settled();
    }
  }

  close(): void {
    this.checking.stop();
    this.studying.stop();
    this.unload();
  }

  /** After a change to what is loaded or what may be shown. */
  private reconsider(isChangedOnDisk = false): void {
    if (isChangedOnDisk || !isDeepStrictEqual(setupOf(this.file), this.setup)) {
      this.unload();
      this.models = this.load();
    }
    this.checking.restart(0);
    this.studying.restart(0);
    this.listener.refresh(this.file.uri, true);
  }

  /** Watching a missing file reports it at once, with zeros for both states. That is no change. */
  private readonly reload = (now: Stats, before: Stats): void => {
    if (now.ctimeMs !== 0 || before.ctimeMs !== 0) this.reconsider(true);
  };

  private load(): FileModels {
    const recheck = (): void => this.checking.request(TYPING_PAUSE_MS + PAUSE_MS_A_PAIR * this.file.entries.length);
    const models = new FileModels(this.pool, setupOf(this.file), recheck);
    const { counts, model } = models.setup;
    // Polling, unlike `watch`, also sees a file that does not exist yet.
    for (const path of [counts, model]) if (path) watchFile(path, { persistent: false, interval: 1000 }, this.reload);
    return models;
  }

  private unload(): void {
    for (const path of [this.setup.counts, this.setup.model]) if (path) unwatchFile(path, this.reload);
    this.models.close();
  }

  private doubtableInView(): Entry[] {
    const inView = this.viewport.pairs.map((index) => this.file.entries[index]);
    return inView.filter((entry) => this.gate.shows(entry) && isDoubtable(entry));
  }

  private async check(signal: AbortSignal): Promise<void> {
    const { file } = this;
    const findings = await runInSlices(findProblems(this), signal);
    if (!findings || signal.aborted) return;
    const diagnostics = worthShowing(findings, new Set(this.viewport.pairs)).map((found) => toDiagnostic(file, found));
    this.isCapped = diagnostics.length < findings.length;
    if (isDeepStrictEqual(diagnostics, this.published)) return;
    this.published = diagnostics;
    this.listener.diagnostics(file.uri, file.version, diagnostics);
  }

  private async study(signal: AbortSignal): Promise<void> {
    const { file, models, listener } = this;
    const refreshView = (): Promise<void> => {
      listener.refresh(file.uri, true);
      return models.judgeAll(this.doubtableInView(), { signal });
    };
    await models.opened;
    if (models.problems.length > 0) this.checking.request(0);
    if (await this.watched('Learning from the labels', signal, (work) => learnLabels(this, models, work)))
      await refreshView();
    const isPause = models.teacher.isWarm && (await rest(this.pauseBeforeRefit(), signal));
    if (isPause && (await models.teacher.refit({ signal }))) await refreshView();
    await models.judgeAll(this.doubtableInView(), { signal });
    await this.watched('Judging the pairs', signal, (work) => judgeFile(this, models, work));
    if (!signal.aborted && isRanked(file)) listener.refresh(file.uri, false);
  }

  private pauseBeforeRefit(): number {
    // A ranked order needs the new opinions to choose its next pair.
    const wanted = isRanked(this.file) ? 0 : Math.min(LONGEST_PAUSE_MS, PAUSE_MS_A_LABEL * this.models.teacher.labels);
    return Math.max(LABELLING_PAUSE_MS, this.editedAt + wanted - performance.now());
  }

  private async watched<T>(title: string, signal: AbortSignal, work: (work: Work) => Promise<T>): Promise<T | false> {
    const cancel = (): void => {
      this.cancelled.add(title);
      this.studying.restart(0);
    };
    return !this.cancelled.has(title) && this.listener.watch(title, (report) => work({ signal, report }), cancel);
  }
}
