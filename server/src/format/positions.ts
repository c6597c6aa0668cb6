import { bisectRight } from 'd3-array';
import type { Position, Range } from 'vscode-languageserver-types';
import type { Place, PlacedField } from './block';

/** Offsets into a field's value, to and from positions in its block. */
export interface ValuePositions {
  positionAt(offset: number): Position;
  /** Undefined outside the value. */
  offsetAt(position: Position): number | undefined;
}

export function rangeOf({ line, start, end }: Place): Range {
  return { start: { line, character: start }, end: { line, character: end } };
}

/** Follows a value over its continuation lines, and through the escapes of a `:=` string. */
export function valuePositions({ parts, source, value }: PlacedField): ValuePositions {
  let length = 0;
  const partStarts = parts.map(({ start, end }) => (length += end - start + 1) - (end - start + 1));
  const escaped = source === undefined || source === value ? undefined : sourceOffsets(source);
  return {
    positionAt(offset) {
      const inSource = escaped ? escaped[Math.min(offset, value.length)] : offset;
      const i = bisectRight(partStarts, inSource) - 1;
      return { line: parts[i].line, character: parts[i].start + inSource - partStarts[i] };
    },
    offsetAt({ line, character }) {
      const i = parts.findIndex((part) => part.line === line && part.start <= character && character <= part.end);
      if (i < 0) return undefined;
      const inSource = partStarts[i] + character - parts[i].start;
      return escaped ? Math.max(0, bisectRight(escaped, inSource) - 1) : inSource;
    },
  };
}

/** Where each code unit of a JSON string, and its end, stands in the source. */
function sourceOffsets(source: string): number[] {
  const offsets: number[] = [];
  for (let at = 1; at < source.length; at += source[at] !== '\\' ? 1 : source[at + 1] === 'u' ? 6 : 2) offsets.push(at);
  return offsets;
}
