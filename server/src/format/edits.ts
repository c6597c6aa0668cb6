// Minimal edits. Their ranges count lines from the top of the block.
import type { Position, TextEdit } from 'vscode-languageserver-types';
import { mirrored } from '../protocol/labels';
import { lastLineOf, linesOf, type Block, type PlacedField } from './block';
import { confirmationsOf, writeConfirmed } from './confirmed';
import { readLabel } from './labels';
import { LINE_END } from './line';
import { splitName } from './names';
import { soleField } from './pair';
import { writeHeader, writeValue } from './writer';

/** A new text for each of our fields that is named; null removes the field. */
export type FieldChanges = Readonly<Record<string, string | null>>;

/** The lines that take the place of each line that changes. */
export type LineChanges = Map<number, string[]>;

/** The line end that a text uses. */
export const lineEndOf = (text: string): string => LINE_END.exec(text)?.[0] ?? '\n';

export function setFields(block: Block, changes: FieldChanges, eol: string): TextEdit[] {
  const lines = linesOf(block);
  const changed: LineChanges = new Map();
  const added: [string, string][] = [];
  for (const [name, value] of Object.entries(changes)) {
    const present = block.fields.filter((field) => field.name === name && !field.quoted);
    if (present.length === 1 && present[0].value === value) continue;
    for (const { nameAt, parts } of present) for (const { line } of [nameAt, ...parts]) changed.set(line, []);
    if (value === null) continue;
    if (present.length === 0) added.push([name, value]);
    else {
      const { line, start, end } = present[0].nameAt;
      changed.set(line, fieldLines(lines[line].slice(0, start), lines[line].slice(start, end), value));
    }
  }
  if (added.length === 0) return lineEdits(lines, changed, eol);

  const last = block.fields.at(-1);
  // Any deeper, and the new field would continue the value above it.
  const indent = last ? lines[last.nameAt.line].slice(0, last.nameAt.start) : '';
  const newLines = added.flatMap(([name, value]) => fieldLines(indent.replace('\uFEFF', ''), name, value));
  if (!last && !block.hasHeader) return [insertAtTop(block, [...newLines, ''], eol)];
  const after = last ? endOfField(last, lines) : lines.findLastIndex((line) => line.trim() !== '');
  changed.set(after, [...(changed.get(after) ?? [lines[after]]), ...newLines]);
  return lineEdits(lines, changed, eol);
}

function fieldLines(indent: string, name: string, value: string): string[] {
  return writeValue({ value }).map((line, i) => (i === 0 ? indent + name + line : line && indent + line));
}

/** A label put inside a git conflict could be thrown away with the losing side. */
function endOfField(field: PlacedField, lines: readonly string[]): number {
  const line = lastLineOf(field);
  return lines.at(line + 1)?.startsWith('>>>>>>>') ? line + 1 : line;
}

function insertAtTop(block: Block, lines: string[], eol: string): TextEdit {
  const top = { line: 0, character: block.text.startsWith('\uFEFF') ? 1 : 0 };
  return { range: { start: top, end: top }, newText: lines.join(eol) + eol };
}

export function setId(block: Block, id: string, eol: string): TextEdit[] {
  if (!block.hasHeader) return [insertAtTop(block, [writeHeader(id)], eol)];
  return lineEdits(linesOf(block), new Map([[0, [writeHeader(id)]]]), eol);
}

/** Swaps T and H. That mirrors `general`, and clears `entails`, which says nothing of the reverse; votes included. */
export function swapSides(block: Block, eol: string): TextEdit[] {
  const changes: Record<string, string | null> = {};
  const textOf = (name: string): string | undefined => soleField(block.fields, name)?.value;
  for (const side of ['T', 'H']) {
    const other = mirrored(side);
    changes[side] = textOf(other) ?? '';
    changes[`${side}-tree`] = textOf(`${other}-tree`) ?? null;
  }
  for (const { name, value } of block.fields.filter((field) => !field.quoted)) {
    const { base } = splitName(name);
    const side = base === 'general' && readLabel(base, value);
    if (base === 'entails') changes[name] = null;
    else if ((side === 'T' || side === 'H') && textOf(name) !== undefined) changes[name] = mirrored(side);
  }
  const confirmations = confirmationsOf(block);
  if (confirmations.size > 0) {
    const general = confirmations.get('general');
    if (general) confirmations.set('general', mirrored(general));
    confirmations.delete('entails');
    changes.confirmed = writeConfirmed(confirmations) || null;
  }
  return setFields(block, changes, eol);
}

/** One edit for each run of changed lines. */
export function lineEdits(lines: readonly string[], changes: LineChanges, eol: string): TextEdit[] {
  const endOf = (line: number): Position => ({ line, character: lines[line].length });
  const firstLines = [...changes.keys()].filter((line) => !changes.has(line - 1)).sort((a, b) => a - b);
  return firstLines.flatMap((first) => {
    let last = first;
    while (changes.has(last + 1)) last++;
    const oldLines = lines.slice(first, last + 1);
    const newLines = oldLines.flatMap((_, i) => changes.get(first + i) ?? []);
    const start = { line: first, character: 0 };
    if (newLines.length === 0) {
      if (last + 1 < lines.length) return { range: { start, end: { line: last + 1, character: 0 } }, newText: '' };
      return { range: { start: first > 0 ? endOf(first - 1) : start, end: endOf(last) }, newText: '' };
    }
    const onlyAdds = oldLines.every((line, i) => line === newLines[i]);
    if (!onlyAdds) return { range: { start, end: endOf(last) }, newText: newLines.join(eol) };
    const newText = newLines
      .slice(oldLines.length)
      .map((line) => eol + line)
      .join('');
    return newText === '' ? [] : { range: { start: endOf(last), end: endOf(last) }, newText };
  });
}
