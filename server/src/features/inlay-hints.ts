import type { InlayHint } from 'vscode-languageserver-types';
import type { Analysis } from '../alignment/analysis';
import { describeDifference } from '../alignment/wording';
import { linesOf } from '../format/block';
import type { EditorSettings } from '../protocol/settings';
import type { Context } from './gate';
import type { Opinion } from './models';
import { ARROW_GLYPHS, directionInWords, placeholderGlyph, verdictInWords } from './wording';
import { PlacedPair, SIDES, type SideName } from './words';

type Switches = EditorSettings['hints'];

/** The hints of some pairs. `isCancelled` is asked between pairs. */
export async function inlayHints(
  context: Context,
  indexes: readonly number[],
  isCancelled: () => boolean,
): Promise<InlayHint[]> {
  const hints: InlayHint[][] = [];
  for (const pair of indexes.map((index) => new PlacedPair(context, index))) {
    if (isCancelled()) break;
    hints.push(await hintsOfPair(context, pair));
  }
  return hints.flat();
}

async function hintsOfPair({ file, gate }: Context, pair: PlacedPair): Promise<InlayHint[]> {
  const switches = file.editorSettings.hints;
  const { entry } = pair;
  const [analysis, opinion] = await Promise.all([gate.analyse(entry), switches.verdict ? gate.judge(entry) : null]);
  if (!analysis) return [];
  if ('failure' in analysis) {
    // A pair that is still being written has its diagnostic, and needs no second notice.
    const isNoted = entry.hasBothSides && (switches.verdict || switches.direction);
    return isNoted ? [{ ...summaryPlace(pair), label: 'not analysed', tooltip: analysis.failure }] : [];
  }
  const label = summaryOf(analysis, opinion, switches);
  const summary = label === '' ? [] : [{ ...summaryPlace(pair), label, data: { uri: file.uri } }];
  return [...summary, ...SIDES.flatMap((side) => wordHints(pair, analysis, side, switches))];
}

function summaryOf({ general }: Analysis, opinion: Opinion | null, switches: Switches): string {
  const parts = [switches.direction && directionInWords(general), opinion?.verdict && verdictInWords(opinion.verdict)];
  return parts.filter(Boolean).join(' · ');
}

/** After the header or, in a pair without one, after H. */
function summaryPlace(pair: PlacedPair): Pick<InlayHint, 'position' | 'paddingLeft'> {
  const { block, text } = pair.entry;
  const position = block.hasHeader
    ? { line: pair.firstLine, character: linesOf(block)[0].length }
    : pair.positionAt('h', text.h.length);
  return { position, paddingLeft: true };
}

/** A placeholder and an arrow after the same word are one hint. */
function wordHints(pair: PlacedPair, analysis: Analysis, side: SideName, switches: Switches): InlayHint[] {
  const marks = new Map<number, { glyphs: Set<string>; notes: string[] }>();
  const mark = (after: number, glyph: string, note?: string): void => {
    const known = marks.get(after) ?? { glyphs: new Set(), notes: [] };
    known.glyphs.add(glyph);
    if (note) known.notes.push(note);
    marks.set(after, known);
  };
  const chunkEnds = new Map<number, number>();
  for (const { placeholder, [side]: words } of switches.placeholders ? analysis.anchors : []) {
    chunkEnds.set(placeholder, Math.max(words.to, chunkEnds.get(placeholder) ?? 0));
  }
  for (const [placeholder, end] of chunkEnds) mark(end, placeholderGlyph(placeholder));
  for (const difference of switches.arrows ? analysis.differences : []) {
    const { arrow, t, h } = difference;
    // An arrow stands in H, unless H has dropped the words.
    const words = side === 'h' ? h : h ? null : t;
    if (arrow && words) mark(words.to, ARROW_GLYPHS[arrow], describeDifference(analysis, difference));
  }
  return [...marks]
    .sort(([a], [b]) => a - b)
    .map(([after, { glyphs, notes }]) => ({
      position: pair.positionAt(side, analysis[side].tokens[after - 1].end),
      label: [...glyphs].join(' '),
      ...(notes.length > 0 && { tooltip: notes.join('; ') }),
    }));
}
