import { unwatchFile, watchFile } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic, Range } from 'vscode-languageserver-types';
import type { Change } from '../features/changes';
import { findProblems, toDiagnostic, worthShowing } from '../features/diagnostics';
import type { Entry } from '../features/entry';
import { Gate, type Context } from '../features/gate';
import type { Opinion } from '../features/models';
import type { PairFile } from '../features/pair-file';
import { doubtsOn, isDoubtable } from '../features/problems/doubts';
import { isRanked } from '../features/queue';
import type { Queue } from '../protocol/labelling';
import type { EditorSettings } from '../protocol/settings';
import { Chore, rest } from './chore';
import { FileModels } from './file-models';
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

/** What an open file tells the editor of its own accord. */
export interface Listener {
  diagnostics(uri: string, version: number, diagnostics: Diagnostic[]): void;
  /** Something has changed with no edit; with `hints`, the inlay hints have too. */
  refresh(uri: string, hints: boolean): void;
  /** Shows the progress of work that turns out to be long. */
  watch<T>(title: string, work: (report: NonNullable<Work['report']>) => Promise<T>, onCancel: () => void): Promise<T>;
  error(error: unknown): void;
}

/** A file in the editor, and the work that keeps its diagnostics and verdicts up to date. */
export class OpenFile implements Context {
  readonly gate: Gate;
  readonly viewport: Viewport;
  private models: FileModels;
  private published: Diagnostic[] | undefined;
  /** There are more problems than are shown, so scrolling changes which are. */
  private isCapped = false;
  /** The user has cancelled the work over the whole file. Choosing a ranked order takes it up again. */
  private isCancelled = false;
  private readonly checking = new Chore(
    (signal) => this.check(signal),
    (error) => this.listener.error(error),
  );
  private readonly studying = new Chore(
    (signal) => this.study(signal),
    (error) => this.listener.error(error),
  );

  constructor(
    readonly file: PairFile,
    private readonly pool: Pool,
    private readonly listener: Listener,
  ) {
    this.gate = new Gate(file, () => this.models);
    this.viewport = new Viewport(file);
    this.models = this.load();
    this.restart(TYPING_PAUSE_MS / 2);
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
    if (isRanked(this.file)) this.isCancelled = false;
    this.reconsider();
  }

  look(ranges: Range[]): void {
    this.viewport.show(ranges);
    if (this.isCapped) this.checking.request(TYPING_PAUSE_MS);
    for (const entry of this.visiblePairs().filter(isDoubtable)) void this.gate.judge(entry);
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

  private visiblePairs(): Entry[] {
    return this.viewport.pairs.map((index) => this.file.entries[index]).filter((entry) => this.gate.shows(entry));
  }

  private restart(delayMs: number): void {
    this.checking.restart(delayMs);
    this.studying.restart(delayMs);
  }

  /** After a change to what is loaded or what may be shown. */
  private reconsider(isReloaded = false): void {
    if (isReloaded || !isDeepStrictEqual(setupOf(this.file), this.setup)) {
      this.unload();
      this.models = this.load();
    }
    this.restart(0);
    this.listener.refresh(this.file.uri, true);
  }

  private readonly reload = (): void => this.reconsider(true);

  private load(): FileModels {
    const models = new FileModels(this.pool, setupOf(this.file), (entry, opinions) => this.judged(entry, opinions));
    const { counts, model } = models.setup;
    // Polling, unlike `watch`, also sees a file that does not exist yet.
    for (const path of [counts, model]) if (path) watchFile(path, { persistent: false, interval: 1000 }, this.reload);
    return models;
  }

  private unload(): void {
    for (const path of [this.setup.counts, this.setup.model]) if (path) unwatchFile(path, this.reload);
    this.models.close();
  }

  private judged(entry: Entry, opinions: (Opinion | null | undefined)[]): void {
    const [before, now] = opinions.map((opinion) => doubtsOn(entry, opinion));
    // A check costs in proportion to the file, so a large one is checked less often.
    if (!isDeepStrictEqual(before, now)) this.checking.request(TYPING_PAUSE_MS + this.file.entries.length / 50);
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
    const watched = <T>(title: string, work: (work: Work) => Promise<T>): Promise<T> =>
      listener.watch(
        title,
        (report) => work({ signal, report }),
        () => this.cancel(),
      );
    const judgeVisible = (): Promise<void> => models.judgeAll(this.visiblePairs().filter(isDoubtable), { signal });

    await models.opened;
    if (models.problems.length > 0) this.checking.request(0);
    if (this.isCancelled) return judgeVisible();
    if (await watched('Learning from the labels', (work) => learnLabels(this, models, work)))
      listener.refresh(file.uri, true);
    await judgeVisible();
    if (models.teacher.isWarm && (await rest(LABELLING_PAUSE_MS, signal)) && (await models.teacher.refit({ signal }))) {
      listener.refresh(file.uri, true);
      await judgeVisible();
    }
    await watched('Judging the pairs', (work) => judgeFile(this, models, work));
    if (!signal.aborted && isRanked(file)) listener.refresh(file.uri, false);
  }

  private cancel(): void {
    this.isCancelled = true;
    this.studying.restart(0);
  }
}
