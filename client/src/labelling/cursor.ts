import { commands, Position, Range, Selection, TextEditorRevealType, TextEditorSelectionChangeKind } from 'vscode';
import type { PairLocation, PairRef } from '../../../server/src/protocol/pairs';
import { showError } from '../commands';
import type { CorpusFile } from './corpus-file';

/** Takes the pair that it acts on, and gives the pair for the next step. Null is no pair. */
export type Step = (pair: PairLocation | null) => Promise<PairLocation | null>;

/**
 * The pair that the next key acts on. Keys can come faster than edits land, so this is a promise: each step starts
 * from the pair where the one before it ends, and not from wherever the editor's cursor has got to.
 */
export class PairCursor {
  /** The pair that the editor shows as current. */
  shown: PairLocation | null = null;
  coming?: PairRef;
  private pair: Promise<PairLocation | null> = Promise.resolve(null);
  private lastStep: Promise<unknown> = Promise.resolve();
  private stepsPending = 0;
  /** Counts the moves that were not ours. An earlier step still acts on its own pair, but leaves the cursor be. */
  private moves = 0;
  /** The last step ended with the text out of sight, so the editor's cursor is out of date. */
  private isAhead = false;

  constructor(
    private readonly file: CorpusFile,
    private readonly onShow: () => void,
  ) {}

  /** The editor's cursor has moved. While steps are pending that is their doing, unless a hand moved it. */
  follow(line: number, kind?: TextEditorSelectionChangeKind): void {
    const isByHand = kind === TextEditorSelectionChangeKind.Keyboard || kind === TextEditorSelectionChangeKind.Mouse;
    if (this.stepsPending > 0 && !isByHand) return;
    if (this.isAhead && !isByHand) return void this.enqueue((pair) => Promise.resolve(pair));
    this.isAhead = false;
    const moves = ++this.moves;
    this.pair = this.file.pairOn(line).then(
      (found) => this.show(found?.pair ?? null, moves),
      () => this.show(null, moves),
    );
  }

  /** Runs a step after all earlier ones. If it fails, those queued behind it get no pair, and never a wrong one. */
  enqueue(step: Step, { movesCursor = true } = {}): Promise<void> {
    const [from, earlier, moves] = [this.pair, this.lastStep, this.moves];
    const run = async (): Promise<PairLocation | null> => {
      try {
        await earlier;
        const to = this.show(await step(await from), moves);
        if (to && moves === this.moves) await this.place(to, movesCursor);
        return to;
      } catch (error) {
        showError(error);
        return this.show(null, moves);
      } finally {
        this.stepsPending--;
      }
    };
    this.stepsPending++;
    this.lastStep = this.pair = run();
    return this.pair.then(() => undefined);
  }

  private show(pair: PairLocation | null, moves: number): PairLocation | null {
    if (moves === this.moves) this.shown = pair;
    this.coming = undefined;
    this.onShow();
    return pair;
  }

  private async place({ cursor, range }: PairLocation, always: boolean): Promise<void> {
    const { editor } = this.file;
    this.isAhead = !editor;
    if (!editor) return;
    const { line } = editor.selection.active;
    if (!always && line >= range.start.line && line <= range.end.line + 1) return;
    const position = new Position(cursor.line, cursor.character);
    editor.selection = new Selection(position, position);
    editor.revealRange(new Range(range.start.line, 0, range.end.line + 1, 0), TextEditorRevealType.InCenter);
    // A round trip, so that the report of this move arrives while the step is still pending.
    await commands.executeCommand('noop');
  }
}
