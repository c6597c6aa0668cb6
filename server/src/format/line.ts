// What one line says, whatever stands around it.
import { knownName } from './names';

/** Columns within a line, in UTF-16 code units. */
export interface Columns {
  start: number;
  end: number;
}

export interface FieldLine {
  type: 'field';
  name: string;
  quoted: boolean;
  nameAt: Columns;
  /** Written with `:=`. */
  json: boolean;
  valueAt: Columns;
}

export type Line = FieldLine | { type: 'header'; id: string | null } | { type: 'blank' | 'comment' | 'bad' };

export const LINE_END = /\r\n|\n|\r/;
export const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/;
const TAB_WIDTH = 4;

export function trimmedColumns(text: string, from = 0): Columns {
  const rest = text.slice(from);
  const start = from + rest.length - rest.trimStart().length;
  return { start, end: start + rest.trim().length };
}

export function indentWidth(text: string): number {
  let width = 0;
  for (const blank of text.slice(0, text.length - text.trimStart().length)) {
    if (blank !== '\uFEFF') width += blank === '\t' ? TAB_WIDTH - (width % TAB_WIDTH) : 1;
  }
  return width;
}

/** Undefined, which JSON cannot spell, if it is no JSON. */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

export function readLine(text: string): Line {
  const { start, end } = trimmedColumns(text);
  if (start === end) return { type: 'blank' };
  if (text[start] === '#') return { type: 'comment' };
  if (CONFLICT_MARKER.test(text)) return { type: 'bad' };
  if (/^pair(?:[\s:]|$)/i.test(text.slice(start, start + 5)))
    return { type: 'header', id: readId(text.slice(start + 4)) };
  return (text[start] === '"' ? quotedField(text, start) : plainField(text, start)) ?? { type: 'bad' };
}

function readId(rest: string): string | null {
  const id = rest.trim();
  const escaped = id.startsWith(':=') ? parseJson(id.slice(2)) : undefined;
  return typeof escaped === 'string' ? escaped : id.replace(/^:=?/, '').trim() || null;
}

function plainField(text: string, start: number): FieldLine | undefined {
  // Chinese and Japanese keyboards type a full-width colon.
  const wide = text.slice(0, start + 80).indexOf('：');
  const colon = wide > 0 && knownName(text.slice(start, wide).trim(), 'pair') ? wide : text.indexOf(':');
  if (colon <= start) return undefined;
  const name = text.slice(start, colon).trimEnd();
  return fieldLine(text, name, false, { start, end: start + name.length }, colon);
}

function quotedField(text: string, start: number): FieldLine | undefined {
  let end = start + 1;
  while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
  const name = parseJson(text.slice(start, ++end));
  const colon = trimmedColumns(text, end).start;
  return typeof name === 'string' && text[colon] === ':'
    ? fieldLine(text, name, true, { start, end }, colon)
    : undefined;
}

function fieldLine(text: string, name: string, quoted: boolean, nameAt: Columns, colon: number): FieldLine {
  const json = text[colon + 1] === '=';
  return { type: 'field', name, quoted, nameAt, json, valueAt: trimmedColumns(text, colon + (json ? 2 : 1)) };
}

/** Whether a line would be a header or one of our fields, were it not indented. */
export function readsAsKnown(text: string): boolean {
  const line = readLine(text);
  // Running text can start with "pair of", so a header counts only with a one-word id.
  if (line.type === 'header') return line.id !== null && !/\s/.test(line.id);
  return line.type === 'field' && !line.quoted && knownName(line.name, 'pair') !== undefined;
}
