import type { DocumentHighlight, Position } from 'vscode-languageserver-types';
import type { Context } from './gate';
import { partnersOf, SIDES, wordAt } from './words';

/** The word at the cursor and its partner on the other side. */
export async function highlightPartners(context: Context, position: Position): Promise<DocumentHighlight[]> {
  const word = await wordAt(context, position);
  const partners = word && partnersOf(word);
  return partners ? SIDES.map((side) => ({ range: word.pair.rangeOf(word.analysis, side, partners[side]) })) : [];
}
