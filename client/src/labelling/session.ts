import { window, type Memento, type TextDocument } from 'vscode';
import type { LabelParams, MoveParams, Progress, Queue } from '../../../server/src/protocol/labelling';
import type { PairLocation, PairRef } from '../../../server/src/protocol/pairs';
import type { LabellingState } from '../api';
import { throttled } from '../throttled';
import type { CorpusFile } from './corpus-file';
import { PairCursor } from './cursor';

/** What outlives the window. It holds no label. */
interface Bookmark {
  queue?: Queue;
  isOn: boolean;
  pair?: PairRef;
}

/** Progress and the bookmark follow a key at this distance, so that the next pair is drawn first. */
const INTERVAL_MS = 250;

/** The annotator's work on one open file: the mode, the queue, the place and the way back. */
export class Session implements LabellingState {
  readonly cursor: PairCursor;
  isOn = false;
  progress?: Progress;
  private readonly trail: PairRef[] = [];

  constructor(
    readonly file: CorpusFile,
    private readonly bookmarks: Memento,
    private readonly onChange: () => void,
  ) {
    this.cursor = new PairCursor(file, () => this.changed());
  }

  get document(): TextDocument {
    return this.file.document;
  }

  get pair(): PairLocation | null {
    return this.cursor.shown;
  }

  get coming(): PairRef | undefined {
    return this.cursor.coming;
  }

  get queue(): Queue {
    return this.file.queue;
  }

  /** Takes up the queue and, if the keys were on, the place where the file was last closed. */
  async restore(): Promise<void> {
    const { queue, isOn, pair } = this.bookmarks.get<Bookmark>(this.file.uri, { isOn: false });
    this.file.chosenQueue = queue;
    if (isOn) await this.start(undefined, pair);
    else await this.fetchProgress();
  }

  start(queue?: Queue, place?: PairRef): Promise<void> {
    this.file.chosenQueue = queue ?? this.file.chosenQueue;
    this.isOn = true;
    this.changed();
    return this.cursor.enqueue(async (pair) => {
      await this.fetchProgress();
      const waiting = await this.find(queue ? undefined : (place ?? pair?.ref), 'resume');
      if (!waiting) this.announceEnd();
      return waiting ?? pair;
    });
  }

  stop(): void {
    this.isOn = false;
    this.changed();
  }

  readonly refreshProgress = throttled(() => this.fetchProgress(), INTERVAL_MS);

  async fetchProgress(): Promise<void> {
    this.progress = (await this.file.progress()) ?? undefined;
    this.onChange();
  }

  async find(from: PairRef | undefined, to: MoveParams['to']): Promise<PairLocation | null> {
    return (await this.file.move(from, to))?.pair ?? null;
  }

  /** Gives the next pair. At the end of the queue there is none, so a key too many cannot relabel the last one. */
  async answer({ ref }: PairLocation, fields: LabelParams['fields']): Promise<PairLocation | null> {
    const result = await this.file.label(ref, fields, this.queue, (next) => {
      this.cursor.coming = next?.ref;
      this.onChange();
    });
    if (!result) throw new Error('That pair is no longer in the file, so nothing was labelled.');
    this.trail.push(result.pair.ref);
    if (!result.next) this.announceEnd();
    return result.next;
  }

  async forward(pair: PairLocation | null): Promise<PairLocation | null> {
    const next = await this.find(pair?.ref, 'next');
    if (!next) this.announceEnd();
    else if (pair) this.trail.push(pair.ref);
    return next ?? pair;
  }

  /** Retraces the pairs that were left by key, and then goes up the file. */
  async back(pair: PairLocation | null): Promise<PairLocation | null> {
    for (let ref = this.trail.pop(); ref; ref = this.trail.pop()) {
      const earlier = ref.key === pair?.ref.key ? null : await this.find(ref, 'here');
      if (earlier) return earlier;
    }
    return pair && ((await this.find(pair.ref, 'above')) ?? pair);
  }

  /** Something else has edited the file, which may have thrown the editor's cursor onto another pair. */
  holdPlace(): void {
    void this.cursor.enqueue(async (pair) => pair && this.find(pair.ref, 'here'), { movesCursor: false });
  }

  private announceEnd(): void {
    void window.showInformationMessage(
      this.progress?.isBusy
        ? 'The model is still reading the file. In a moment, [go to the next pair](command:rte.next).'
        : 'No other pair is waiting. [Choose another task](command:rte.chooseQueue) or [see the corpus](command:rte.showCorpusView).',
    );
  }

  private changed(): void {
    // The name of an unsaved file goes to another file next time.
    if (!this.document.isUntitled) this.saveBookmark();
    this.onChange();
  }

  private readonly saveBookmark = throttled(async () => {
    const [queue, isOn] = [this.file.chosenQueue, this.isOn];
    const bookmark: Bookmark = { queue, isOn, pair: isOn ? this.pair?.ref : undefined };
    await this.bookmarks.update(this.file.uri, isOn || queue ? bookmark : undefined);
  }, INTERVAL_MS);
}
