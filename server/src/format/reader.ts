import type { Block, Place, PlacedField } from './block';
import { indentWidth, parseJson, readLine, trimmedColumns, type FieldLine } from './line';
import { knownName, type Scope } from './names';
import type { Corpus } from './pair';

export const MAX_PAIRS = 200_000;

/** Never fails: what cannot be read is kept in its block, for `problemsOf` to report. */
export function readRte(text: string): Corpus<Block> & { settingsBlock: Block } {
  const blocks = readBlocks(text);
  return { settingsBlock: blocks[0], settings: blocks[0].fields, pairs: blocks.slice(1) };
}

/** The settings block, which may be empty, and then a block a pair. Their texts add up to `text`. */
export function readBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = splitLines(text);
  let reader = new BlockReader('settings');
  let blockStart = 0;
  let lineStart = 0;
  lines.forEach((line, i) => {
    if (!reader.take(line, lines[i + 1] ?? '')) {
      blocks.push(reader.finish(text.slice(blockStart, lineStart)));
      blockStart = lineStart;
      reader = new BlockReader('pair');
      reader.take(line, '');
    }
    lineStart += line.length;
  });
  blocks.push(reader.finish(text.slice(blockStart)));
  return blocks;
}

/** Each line with its line end. */
function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+/g) ?? [];
}

function sideOf(line: string): 'T' | 'H' | undefined {
  const read = readLine(line);
  return read.type === 'field' ? sideNamed(read) : undefined;
}

function sideNamed({ name, quoted }: FieldLine): 'T' | 'H' | undefined {
  const known = quoted ? undefined : knownName(name, 'pair');
  return known === 'T' || known === 'H' ? known : undefined;
}

/** A field whose value may go on. */
interface OpenField {
  field: PlacedField;
  indent: number;
  json: boolean;
  texts: string[];
  /** How many blanks its first continuation line starts with. */
  margin?: number;
}

class BlockReader {
  private readonly fields: PlacedField[] = [];
  private readonly badLines: number[] = [];
  private readonly has = { header: false, T: false, H: false };
  private id: string | null = null;
  private line = 0;
  private open: OpenField | undefined;
  /** Empty lines since the last line that was neither empty nor a comment. */
  private blankLines: number[] = [];

  constructor(private readonly scope: Scope) {}

  /** False if the line starts the next block. */
  take(terminated: string, next: string): boolean {
    const text = terminated.trimEnd();
    const line = readLine(text);
    if (line.type === 'blank') this.blankLines.push(this.line);
    else if (this.open && indentWidth(text) > this.open.indent) this.continueField(this.open, text);
    else if (line.type !== 'comment') {
      if (
        line.type === 'header'
          ? this.scope === 'settings' || this.line > 0
          : line.type === 'field' && this.isOpening(line, next)
      ) {
        return false;
      }
      this.closeField();
      if (line.type === 'field') this.openField(line, text);
      else if (line.type === 'header') [this.id, this.has.header] = [line.id, true];
      else this.badLines.push(this.line);
    }
    this.line++;
    return true;
  }

  finish(text: string): Block {
    this.closeField();
    const { scope, id, fields, badLines } = this;
    const lineCount = this.line - (text === '' || text.endsWith('\n') || text.endsWith('\r') ? 0 : 1);
    return { scope, text, lineCount, id, hasHeader: this.has.header, fields: fields.slice(), badLines };
  }

  private isOpening(line: FieldLine, next: string): boolean {
    const side = sideNamed(line);
    if (side === undefined) return false;
    if (this.scope === 'settings' || this.has[side]) return true;
    // A pair that has lost its T must not take the next pair's, or every later label would shift by one.
    return side === 'T' && this.has.H && this.blankLines.length > 0 && sideOf(next) === 'H';
  }

  private openField(line: FieldLine, text: string): void {
    const name = (line.quoted ? undefined : knownName(line.name, this.scope)) ?? line.name;
    const part: Place = { line: this.line, ...line.valueAt };
    const field: PlacedField = { name, value: '', nameAt: { line: this.line, ...line.nameAt }, parts: [part] };
    if (line.quoted) field.quoted = true;
    else if (name === 'T' || name === 'H') this.has[name] = true;
    this.fields.push(field);
    this.open = { field, indent: indentWidth(text), json: line.json, texts: [text.slice(part.start, part.end)] };
  }

  private continueField(open: OpenField, text: string): void {
    const { start, end } = trimmedColumns(text);
    if (open.margin === undefined && open.texts[0] === '')
      [open.texts, open.field.parts, this.blankLines] = [[], [], []];
    open.margin ??= start;
    for (const line of this.blankLines.splice(0)) {
      open.field.parts.push({ line, start: 0, end: 0 });
      open.texts.push('');
    }
    const part: Place = { line: this.line, start: Math.min(start, open.margin), end };
    open.field.parts.push(part);
    open.texts.push(text.slice(part.start, end));
  }

  private closeField(): void {
    if (this.blankLines.length > 0) this.blankLines = [];
    if (!this.open) return;
    const { field, json, texts } = this.open;
    this.open = undefined;
    field.value = texts.join('\n');
    if (!json) return;
    field.source = field.value;
    const parsed = parseJson(field.source);
    if (typeof parsed === 'string') field.value = parsed;
    else if (parsed !== undefined) field.json = true;
  }
}
