import { bisectRight, sum } from 'd3-array';
import type { Position, Range, TextEdit } from 'vscode-languageserver-types';
import type { Block } from './block';
import { lineEndOf } from './edits';
import { LINE_END } from './line';
import { readBlocks } from './reader';
import { readSettings, type Settings } from './settings';

/** Blocks from `index` on were replaced. Every other block is still the same object. */
export interface BlockChange {
  index: number;
  removed: readonly Block[];
  added: readonly Block[];
}

/** An open file, kept as one block a pair, so that an edit re-reads only the pairs around it. */
export class RteDocument {
  private all: readonly Block[] = [];
  private firstLines: number[] = [];
  private readonly idCounts = new Map<string, number>();
  private currentSettings: Settings = readSettings([]);

  constructor(text: string) {
    this.splice(0, 0, readBlocks(text));
  }

  /** The settings block, then the pairs. An edit makes a new array, so this one is a snapshot. */
  get blocks(): readonly Block[] {
    return this.all;
  }

  get settings(): Settings {
    return this.currentSettings;
  }

  get text(): string {
    return textOf(this.all);
  }

  get eol(): string {
    return lineEndOf(this.all.find((block) => block.lineCount > 0)?.text ?? '');
  }

  countOfId(id: string): number {
    return this.idCounts.get(id) ?? 0;
  }

  /** The index of the block that holds a line. */
  indexAt(line: number): number {
    return Math.max(0, bisectRight(this.firstLines, line) - 1);
  }

  firstLineOf(index: number): number {
    return this.firstLines[index];
  }

  /** A range within a block, as a range in the document. */
  placeRange(index: number, { start, end }: Range): Range {
    const place = ({ line, character }: Position): Position => ({ line: line + this.firstLines[index], character });
    return { start: place(start), end: place(end) };
  }

  placeEdits(index: number, edits: readonly TextEdit[]): TextEdit[] {
    return edits.map(({ range, newText }) => ({ range: this.placeRange(index, range), newText }));
  }

  /** Applies a change as the Language Server Protocol sends it. Without a range, `text` is the whole file. */
  update({ range, text }: { range?: Range; text: string }): BlockChange {
    if (!range) return this.splice(0, this.all.length, readBlocks(text));
    // Whether a line starts a pair depends on the pair above it.
    const from = Math.max(0, this.indexAt(range.start.line) - 1);
    const to = this.indexAt(range.end.line) + 1;
    const old = textOf(this.all.slice(from, to));
    const offset = ({ line, character }: Position): number => offsetAt(old, line - this.firstLines[from], character);
    const edited = old.slice(0, offset(range.start)) + text + old.slice(offset(range.end));
    // Reading goes on until it falls in with an old boundary.
    for (let ahead = 1; ; ahead *= 4) {
      const end = Math.min(to + ahead, this.all.length);
      const blocks = readBlocks(edited + textOf(this.all.slice(to, end))).slice(from > 0 ? 1 : 0);
      if (end === this.all.length || (blocks.length > 1 && blocks.at(-1)?.text === this.all[end - 1].text)) {
        return this.splice(from, end, blocks);
      }
    }
  }

  private splice(from: number, to: number, blocks: readonly Block[]): BlockChange {
    const old = this.all;
    const isSame = (a: Block, b: Block): boolean => a.text === b.text && a.scope === b.scope;
    let [start, end] = [0, blocks.length];
    while (from < to && start < end && isSame(old[from], blocks[start])) [from, start] = [from + 1, start + 1];
    while (from < to && start < end && isSame(old[to - 1], blocks[end - 1])) [to, end] = [to - 1, end - 1];
    const change = { index: from, removed: old.slice(from, to), added: blocks.slice(start, end) };
    this.all = old.slice(0, from).concat(change.added, old.slice(to));

    const shift = sum(change.added, lineCountOf) - sum(change.removed, lineCountOf);
    let line = this.firstLines[from] ?? (from > 0 ? this.firstLines[from - 1] + old[from - 1].lineCount : 0);
    const addedLines = change.added.map(({ lineCount }) => (line += lineCount) - lineCount);
    this.firstLines = this.firstLines.slice(0, from).concat(addedLines, this.firstLines.slice(to));
    if (shift !== 0) for (let i = from + addedLines.length; i < this.all.length; i++) this.firstLines[i] += shift;

    this.countIds(change.removed, -1);
    this.countIds(change.added, 1);
    if (this.all[0] !== old[0]) this.currentSettings = readSettings(this.all[0].fields);
    return change;
  }

  private countIds(blocks: readonly Block[], step: number): void {
    for (const { id } of blocks) {
      if (id === null) continue;
      const count = this.countOfId(id) + step;
      if (count === 0) this.idCounts.delete(id);
      else this.idCounts.set(id, count);
    }
  }
}

const textOf = (blocks: readonly Block[]): string => blocks.map((block) => block.text).join('');
const lineCountOf = (block: Block): number => block.lineCount;

/** As the protocol has it, a position past the end of its line or of the text stands at that end. */
function offsetAt(text: string, line: number, character: number): number {
  const lineEnd = new RegExp(LINE_END, 'g');
  for (let i = 0; i < line; i++) if (!lineEnd.test(text)) return text.length;
  const start = lineEnd.lastIndex;
  return Math.min(start + character, lineEnd.exec(text)?.index ?? text.length);
}
