import type { TextEdit } from 'vscode-languageserver-types';
import { linesOf, type Block, type PlacedField } from './block';
import type { RteDocument } from './document';
import { lineEdits, type LineChanges } from './edits';
import { idGiver } from './ids';
import { isLabelName, readLabel } from './labels';
import { splitName } from './names';
import { CONTINUATION_INDENT, writeHeader, writeName } from './writer';

/** Canonical names and labels, no stray blanks, an empty line between pairs, and an id for each. It changes no meaning. */
export function formatDocument(document: RteDocument): TextEdit[] {
  const giveId = idGiver({ has: (id) => document.countOfId(id) > 0 });
  return document.blocks.flatMap((block, index) => {
    const lines = linesOf(block);
    const formatted = formatLines(block, lines);
    if (block.scope === 'pair') {
      formatted[0] = [writeHeader(block.id ?? giveId(block)), ...(block.hasHeader ? [] : formatted[0])];
    }
    // A comment straight above a pair is about that pair.
    const last = lines.length - 2;
    if (index < document.blocks.length - 1 && last >= 0 && /^\s*[^\s#]/.test(lines[last])) formatted[last].push('');
    const changes: LineChanges = new Map();
    formatted.forEach((now, line) => (now.length !== 1 || now[0] !== lines[line]) && changes.set(line, now));
    return document.placeEdits(index, lineEdits(lines, changes, document.eol));
  });
}

/** What each line becomes. */
function formatLines(block: Block, lines: readonly string[]): string[][] {
  const isExtra = (i: number): boolean => i > 0 && i < lines.length - 1 && (lines[i] + lines[i - 1]).trim() === '';
  const formatted = lines.map((line, i) => (isExtra(i) ? [] : [line.trim()]));
  for (const line of block.badLines) formatted[line] = [lines[line].trimStart()];
  for (const field of block.fields) {
    formatted[field.nameAt.line] = [firstLine(field, lines)];
    for (const { line, start, end } of field.parts.filter((part) => part.line > field.nameAt.line)) {
      formatted[line] = [start === end ? '' : CONTINUATION_INDENT + lines[line].slice(start, end)];
    }
  }
  return formatted;
}

function firstLine(field: PlacedField, lines: readonly string[]): string {
  const [{ line, start, end }] = field.parts;
  const typed = line === field.nameAt.line ? lines[line].slice(start, end) : '';
  const { base } = splitName(field.name);
  const isPlainLabel = !field.quoted && field.source === undefined && typed === field.value && isLabelName(base);
  const value = (isPlainLabel ? readLabel(base, typed) : undefined) ?? typed;
  return `${writeName(field)}${field.source === undefined ? ':' : ':='} ${value}`.trimEnd();
}
