import { readLine, readsAsKnown } from './line';
import { knownName, nearMiss, remembered, type Scope } from './names';
import type { Corpus, Field, Pair } from './pair';

export const CONTINUATION_INDENT = '  ';

/** Control characters, unusual line separators and lone surrogates, which editors and encoders would change. */
const UNSAFE_CHARACTER = /[^\P{Cc}\t\n]|[\u2028\u2029\p{Cs}]/u;

/** A field from outside, quoted if its name would be taken for one of ours. */
export function dataField(
  name: string,
  value: string,
  { json = false, scope = 'pair' }: { json?: boolean; scope?: Scope } = {},
): Field {
  const quoted = needsQuotes(name, scope);
  return { name, value, ...(json && { json }), ...(quoted && { quoted }) };
}

const needsQuotes = remembered(
  (name, scope) =>
    !isPlainName(name, scope) ||
    name === 'suggestions' ||
    (knownName(name, 'pair') ?? nearMiss(name, scope)) !== undefined,
);

const isPlainName = remembered((name) => {
  const line = readLine(`${name}:`);
  return line.type === 'field' && line.name === name && !name.includes('\n') && !UNSAFE_CHARACTER.test(name);
});

function isPlainValue(value: string): boolean {
  if (value !== value.trim() || UNSAFE_CHARACTER.test(value)) return false;
  if (!value.includes('\n')) return true;
  const lines = value.split('\n');
  const continuation = lines.slice(1).filter(Boolean);
  return (
    lines.every((line) => line === line.trimEnd()) && !/^\s/.test(continuation[0]) && !continuation.some(readsAsKnown)
  );
}

const asJson = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function writeName({ name, quoted }: Field): string {
  return quoted || !isPlainName(name, 'pair') ? asJson(name) : name;
}

/** What follows a field's name: the rest of its first line, then any continuation lines. */
export function writeValue({ value, json }: Pick<Field, 'value' | 'json'>): string[] {
  // A line break in JSON source can only stand between tokens.
  if (json)
    return [
      `:= ${value
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .join('')}`,
    ];
  if (!isPlainValue(value)) return [`:= ${asJson(value)}`];
  if (!value.includes('\n')) return [value === '' ? ':' : `: ${value}`];
  return value.split('\n').map((line, i) => (i === 0 ? `: ${line}` : line && CONTINUATION_INDENT + line));
}

export function writeHeader(id: string | null): string {
  if (id === null) return 'pair';
  return /^[^:]/.test(id) && !id.includes('\n') && isPlainValue(id) ? `pair ${id}` : `pair:= ${asJson(id)}`;
}

function writeFields(fields: readonly Field[], eol: string): string {
  return fields.map((field) => writeName(field) + writeValue(field).join(eol) + eol).join('');
}

export function writePair({ id, fields }: Pair, eol = '\n'): string {
  return writeHeader(id) + eol + writeFields(fields, eol);
}

export function writeRte({ settings, pairs }: Corpus, eol = '\n'): string {
  return [writeFields(settings, eol), ...pairs.map((pair) => writePair(pair, eol))].filter(Boolean).join(eol);
}
