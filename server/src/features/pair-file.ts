import { range } from 'd3-array';
import type { Position, Range } from 'vscode-languageserver-types';
import type { Block } from '../format/block';
import { RteDocument } from '../format/document';
import { isLabelName } from '../format/labels';
import type { Settings } from '../format/settings';
import type { Queue, Refusal } from '../protocol/labelling';
import type { LabelName } from '../protocol/labels';
import type { PairLocation, PairRef, PairTarget } from '../protocol/pairs';
import { DEFAULT_SETTINGS, type EditorSettings } from '../protocol/settings';
import { coalesced, type Change } from './changes';
import { Entry } from './entry';
import { differing, PairKeys, refOf } from './pair-keys';

/** A file as the features see it. Index 0 is its settings, so a pair's index is its number. */
export class PairFile {
  readonly document: RteDocument;
  version = 0;
  editorSettings: EditorSettings = DEFAULT_SETTINGS;
  /** Only `rte analyze --unblind` sets it. No message to the server can. */
  isUnblinded = false;
  /** What the annotator last chose. */
  queue: Queue = { order: 'file' };
  /** The keys of the pairs that they have moved on from without a label, in that order. */
  readonly passed = new Set<number>();
  private all: readonly Entry[];
  private readonly keys = new PairKeys();

  constructor(
    readonly uri: string,
    text: string,
  ) {
    this.document = new RteDocument(text);
    this.all = this.entriesFor(this.document.blocks);
  }

  /** One for each block. An edit makes a new array, so this one is a snapshot. */
  get entries(): readonly Entry[] {
    return this.all;
  }

  get settings(): Settings {
    return this.isUnblinded ? { ...this.document.settings, suggestions: 'always' } : this.document.settings;
  }

  get task(): LabelName[] {
    if (this.queue.order === 'needs-general') return ['general'];
    const chosen = [this.queue.task, this.settings.task, this.editorSettings.labelling.task];
    return chosen.find((task) => task?.length && task.every(isLabelName)) ?? DEFAULT_SETTINGS.labelling.task;
  }

  /** True if the edit gave, changed or removed what one pair teaches the model. */
  update(changes: readonly Change[]): boolean {
    const machines = (): string => [...this.settings.machines].join();
    const [oldMachines, before] = [machines(), this.all];
    for (const change of coalesced(this.document, changes)) {
      const { index, removed, added } = this.document.update(change);
      this.all = this.all.slice(0, index).concat(this.entriesFor(added), this.all.slice(index + removed.length));
    }
    // Any pair's derived label may have changed.
    if (machines() !== oldMachines) this.all = this.entriesFor(this.document.blocks);
    const [removed, added] = differing(before, this.all);
    this.keys.handOn(removed, added, this.all);
    return removed.length === 1 && added.length === 1 && removed[0].labels.training !== added[0].labels.training;
  }

  /** The indexes of the pairs that a range touches. */
  pairsIn({ start, end }: Range): number[] {
    return range(Math.max(1, this.document.indexAt(start.line)), this.document.indexAt(end.line) + 1);
  }

  refOf(index: number): PairRef {
    return refOf(this.all[index]);
  }

  /** The index of the block that a reference names now, or -1. */
  indexOf(ref: PairRef): number {
    return this.keys.find(this.all, ref);
  }

  /** The index of the pair that a message means. */
  resolve(target: PairTarget): number | Refusal {
    if ('line' in target && target.version !== this.version) return { status: 'stale' };
    const index = 'line' in target ? this.document.indexAt(target.line) : this.indexOf(target);
    return index > 0 ? index : { status: 'no-pair' };
  }

  /** `shift` is the number of lines that an edit is about to add above it. */
  locate(index: number, shift = 0): PairLocation {
    return locationOf(this.refOf(index), index, this.all[index].block, this.document.firstLineOf(index) + shift);
  }

  private entriesFor(blocks: readonly Block[]): Entry[] {
    return blocks.map((block) => new Entry(block, this.settings.machines));
  }
}

export function locationOf(ref: PairRef, number: number, block: Block, firstLine: number): PairLocation {
  const start = { line: firstLine, character: 0 };
  const end = endOfFields(block);
  return { ref, number, range: { start, end: { ...end, line: firstLine + end.line } }, cursor: start };
}

/** Within the block. */
export function endOfFields({ fields }: Block): Position {
  const last = fields.at(-1)?.parts.at(-1);
  return { line: last?.line ?? 0, character: last?.end ?? 0 };
}
