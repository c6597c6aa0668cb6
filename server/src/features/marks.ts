import type { Range } from 'vscode-languageserver-types';
import { single } from '../alignment/sentence';
import type { Context } from './gate';
import { PlacedPair } from './words';

/** The words of H that nothing in T supports, which are usually why entailment fails. */
export async function unsupportedWords(context: Context, indexes: readonly number[]): Promise<Range[]> {
  const ranges: Range[][] = [];
  if (!context.file.editorSettings.hints.unsupported) return [];
  for (const pair of indexes.map((index) => new PlacedPair(context, index))) {
    const analysis = await context.gate.analysisOf(pair.entry);
    if (analysis) ranges.push(analysis.unsupported.map((i) => pair.rangeOf(analysis, 'h', single(i))));
  }
  return ranges.flat();
}
