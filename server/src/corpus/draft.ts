// Changes to a corpus that leave every other line, comments included, as it was typed.
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { TextEdit } from 'vscode-languageserver-types';
import { lastLineOf, linesOf, type Block } from '../format/block';
import { setFields, setId } from '../format/edits';
import { idGiver } from '../format/ids';
import type { Field, Pair } from '../format/pair';
import { readBlocks } from '../format/reader';
import { writeHeader, writeName, writeValue } from '../format/writer';

/** A pair, or the settings, as it will be. Without a block it is new. */
export class Draft implements Pair {
  fields: Field[];
  private readonly comments = new Set<string>();

  constructor(
    readonly id: string | null,
    private readonly block?: Block,
  ) {
    this.fields = block ? block.fields.slice() : [];
  }

  /** Of a pair that the file has already, the fields that are new or have a new value. */
  get changed(): Field[] {
    const old = this.block?.fields;
    return old
      ? this.fields.filter(({ name, value }) => !old.some((field) => field.name === name && field.value === value))
      : [];
  }

  /** The text of a field that is not in quotes, if it has any. */
  get(name: string): string | undefined {
    return this.fields.find((field) => field.name === name && !field.quoted)?.value || undefined;
  }

  set(name: string, value: string): void {
    const at = this.fields.findIndex((field) => field.name === name && !field.quoted);
    this.fields[at < 0 ? this.fields.length : at] = { name, value };
  }

  remove(name: string): void {
    this.fields = this.fields.filter((field) => field.name !== name || field.quoted);
  }

  addComment(comment: string): void {
    this.comments.add(comment);
  }

  write(eol: string): string {
    const { block, id, fields } = this;
    const old = block?.fields ?? [];
    const onlyAdds = old.every((field, i) => field === fields[i]);
    const added = onlyAdds ? fields.slice(old.length) : fields.filter((field) => !namesake(old, field));
    const lines = added.map((field) => writeName(field) + writeValue(field).join(eol)).concat([...this.comments]);
    if (!block) return [writeHeader(id), ...lines, ''].join(eol);

    let text = lines.length > 0 ? withLines(block, lines, eol) : block.text;
    if (!onlyAdds) {
      const changed = old.filter((field) => namesake(fields, field)?.value !== field.value);
      const changes = Object.fromEntries(changed.map((field) => [field.name, namesake(fields, field)?.value ?? null]));
      text = edited(text, setFields(readBlocks(text)[block.scope === 'pair' ? 1 : 0], changes, eol));
    }
    return id === null || id === block.id ? text : edited(text, setId(block, id, eol));
  }
}

const namesake = (fields: readonly Field[], { name, quoted }: Field): Field | undefined =>
  fields.find((field) => field.name === name && field.quoted === quoted);

const edited = (text: string, edits: TextEdit[]): string =>
  TextDocument.applyEdits(TextDocument.create('', 'rte', 0, text), edits);

/** The lines go after the last field. They have no indent, so they continue nothing. */
function withLines(block: Block, added: string[], eol: string): string {
  const last = block.fields.at(-1);
  if (!last)
    return block.scope === 'pair'
      ? block.text.trimEnd() + eol + added.join(eol) + eol
      : [...added, '', block.text].join(eol);
  return linesOf(block)
    .toSpliced(lastLineOf(last) + 1, 0, ...added)
    .join(eol);
}

/** The ids of these pairs, with one made from the text for each that has none. */
export function idsOf(pairs: readonly Pair[]): string[] {
  const giveId = idGiver(new Set(pairs.some(({ id }) => id === null) ? pairs.map(({ id }) => id) : []));
  return pairs.map((pair) => pair.id ?? giveId(pair));
}

/** The comments about each block: those within it, and those that stand straight above it. */
export function commentsOf(blocks: readonly Block[]): string[][] {
  const comments = blocks.map((): string[] => []);
  blocks.forEach((block, i) => {
    if (!block.text.includes('#')) return;
    const inValues = new Set(block.fields.flatMap(({ parts }) => parts.map(({ line }) => line)));
    const lines = linesOf(block).map((line) => line.trim());
    const gap = lines.findLastIndex((line, at) => line === '' && at < block.lineCount);
    const last = block.fields.at(-1);
    const belongsBelow = i > 0 && i + 1 < blocks.length && gap > (last ? lastLineOf(last) : 0);
    lines.forEach((line, at) => {
      if (line.startsWith('#') && !inValues.has(at)) comments[belongsBelow && at > gap ? i + 1 : i].push(line);
    });
  });
  return comments;
}
