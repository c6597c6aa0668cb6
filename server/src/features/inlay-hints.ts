import { group, sort } from 'd3-array';
import type { InlayHint } from 'vscode-languageserver-types';
import type { Analysis } from '../alignment/analysis';
import { linesOf } from '../format/block';
import type { EditorSettings } from '../protocol/settings';
import type { Context } from './gate';
import { arrows } from './hints/arrows';
import { direction } from './hints/direction';
import type { HintKind, Mark } from './hints/kind';
import { placeholders } from './hints/placeholders';
import { verdict } from './hints/verdict';
import { PlacedPair, SIDES, type SideName } from './words';

/** Each with the setting that switches it. Marks at one place become one hint, in this order. */
const KINDS: [keyof EditorSettings['hints'], HintKind][] = [
  ['direction', direction],
  ['verdict', verdict],
  ['placeholders', placeholders],
  ['arrows', arrows],
];

/** The hints of some pairs. `isCancelled` is asked between pairs. */
export async function inlayHints(
  context: Context,
  indexes: readonly number[],
  isCancelled: () => boolean,
): Promise<InlayHint[]> {
  const kinds = KINDS.flatMap(([setting, kind]) => (context.file.editorSettings.hints[setting] ? kind : []));
  const hints: InlayHint[][] = [];
  for (const pair of indexes.map((index) => new PlacedPair(context, index))) {
    if (kinds.length === 0 || isCancelled()) break;
    hints.push(await hintsOfPair(context, pair, kinds));
  }
  return hints.flat();
}

async function hintsOfPair({ file, gate }: Context, pair: PlacedPair, kinds: HintKind[]): Promise<InlayHint[]> {
  const { entry } = pair;
  const analysis = await gate.analyse(entry);
  if (!analysis) return [];
  if ('failure' in analysis) {
    // A pair that is still being written has its diagnostic, and needs no second notice.
    return entry.hasBothSides ? [{ ...summaryPlace(pair), label: 'not analysed', tooltip: analysis.failure }] : [];
  }
  const marks: Mark[] = [];
  for (const kind of kinds) marks.push(...(await kind(analysis, () => gate.judge(entry))));
  const label = marks.flatMap(({ text, after }) => (after ? [] : text)).join(' · ');
  const summary = label === '' ? [] : [{ ...summaryPlace(pair), label, data: { uri: file.uri } }];
  return [...summary, ...SIDES.flatMap((side) => wordHints(pair, analysis, side, marks))];
}

/** After the header or, in a pair without one, after H. */
function summaryPlace(pair: PlacedPair): Pick<InlayHint, 'position' | 'paddingLeft'> {
  const { block, text } = pair.entry;
  const position = block.hasHeader
    ? { line: pair.firstLine, character: linesOf(block)[0].length }
    : pair.positionAt('h', text.h.length);
  return { position, paddingLeft: true };
}

function wordHints(pair: PlacedPair, analysis: Analysis, side: SideName, marks: Mark[]): InlayHint[] {
  const onSide = marks.flatMap(({ after, ...mark }) => (after?.side === side ? { ...mark, tokens: after.tokens } : []));
  const places = group(onSide, ({ tokens }) => tokens);
  return sort(places, ([tokens]) => tokens).map(([tokens, here]) => ({
    position: pair.positionAt(side, analysis[side].tokens[tokens - 1].end),
    label: [...new Set(here.map(({ text }) => text))].join(' '),
    tooltip: here.flatMap(({ note }) => note ?? []).join('; ') || undefined,
  }));
}
