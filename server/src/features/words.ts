// Between the words of an analysis and positions in the document.
import type { Position, Range } from 'vscode-languageserver-types';
import type { Analysis, Anchor, Difference } from '../alignment/analysis';
import { single } from '../alignment/sentence';
import { soleField } from '../format/pair';
import { valuePositions, type ValuePositions } from '../format/positions';
import type { TokenRange } from '../language/text';
import type { Entry } from './entry';
import type { Context } from './gate';

export type SideName = 't' | 'h';
export const SIDES: readonly SideName[] = ['t', 'h'];

/** A pair where it stood when a request came. The models answer later, when the document may have moved on. */
export class PlacedPair {
  readonly entry: Entry;
  readonly firstLine: number;
  private readonly positions: Partial<Record<SideName, ValuePositions>> = {};

  constructor({ file }: Context, index: number) {
    this.entry = file.entries[index];
    this.firstLine = file.document.firstLineOf(index);
    for (const side of SIDES) {
      const field = soleField(this.entry.block.fields, side.toUpperCase());
      if (field) this.positions[side] = valuePositions(field);
    }
  }

  /** Only a pair that has both sides has an analysis, so only such a pair is asked. */
  positionAt(side: SideName, offset: number): Position {
    const { line, character } = this.positions[side]!.positionAt(offset);
    return { line: line + this.firstLine, character };
  }

  rangeOf(analysis: Analysis, side: SideName, { from, to }: TokenRange): Range {
    const { tokens } = analysis[side];
    return { start: this.positionAt(side, tokens[from].start), end: this.positionAt(side, tokens[to - 1].end) };
  }

  /** Undefined outside T and H. */
  offsetAt({ line, character }: Position): { side: SideName; offset: number } | undefined {
    for (const side of SIDES) {
      const offset = this.positions[side]?.offsetAt({ line: line - this.firstLine, character });
      if (offset !== undefined) return { side, offset };
    }
    return undefined;
  }
}

export interface Word {
  pair: PlacedPair;
  analysis: Analysis;
  side: SideName;
  /** Its index among the side's tokens. */
  token: number;
  range: Range;
  anchor: Anchor | undefined;
  differences: Difference[];
}

export function pairAt(context: Context, { line }: Position): PlacedPair {
  return new PlacedPair(context, context.file.document.indexAt(line));
}

/** The word of T or H at a position, or just before it. */
export async function wordAt(context: Context, position: Position): Promise<Word | null> {
  const pair = pairAt(context, position);
  const place = pair.offsetAt(position);
  const analysis = place && (await context.gate.analysisOf(pair.entry));
  if (!analysis) return null;
  const { side, offset } = place;
  const touching = [...analysis[side].tokens.entries()].filter(
    ([, { start, end }]) => start <= offset && offset <= end,
  );
  const [token] = touching.findLast(([, { word }]) => /[\p{L}\p{N}]/u.test(word) && !/^-[A-Z]+-$/.test(word)) ?? [];
  if (token === undefined) return null;
  const holds = ({ [side]: words }: Anchor | Difference): boolean => !!words && words.from <= token && token < words.to;
  const range = pair.rangeOf(analysis, side, single(token));
  const [anchor, differences] = [analysis.anchors.find(holds), analysis.differences.filter(holds)];
  return { pair, analysis, side, token, range, anchor, differences };
}

/** What answers to a word on the other side: its anchor, or else what replaces it. */
export function partnersOf({ anchor, differences }: Word): Record<SideName, TokenRange> | undefined {
  const { t, h } = anchor ?? differences.find(({ type }) => type === 'replaced') ?? {};
  return t && h ? { t, h } : undefined;
}
