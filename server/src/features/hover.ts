import type { Hover, MarkupContent, Position } from 'vscode-languageserver-types';
import type { Context } from './gate';
import { verdictHover, type PairLink } from './verdict-hover';
import { wordHover } from './word-hover';
import { pairAt, wordAt, type PlacedPair } from './words';

/** Their lines lead to the verdict, as the header does. A pair need not have a header. */
const VERDICT_FIELDS = new Set(['T', 'H', 'entails', 'general']);

export async function hover(context: Context, position: Position, linkTo: PairLink): Promise<Hover | null> {
  const word = await wordAt(context, position);
  const pair = word?.pair ?? pairAt(context, position);
  const isVerdict = !pair.offsetAt(position) && leadsToVerdict(pair, position.line - pair.firstLine);
  const contents = markdownOf(
    word ? await wordHover(context, word) : isVerdict ? await verdictHover(context, pair.entry, linkTo) : [],
  );
  return contents ? { contents, range: word?.range } : null;
}

/** For the hint that gives a pair's verdict. */
export async function hintTooltip(
  context: Context,
  at: Position,
  linkTo: PairLink,
): Promise<MarkupContent | undefined> {
  return markdownOf(await verdictHover(context, pairAt(context, at).entry, linkTo));
}

function leadsToVerdict({ entry: { block } }: PlacedPair, line: number): boolean {
  return line === 0 || block.fields.some(({ name, nameAt }) => nameAt.line === line && VERDICT_FIELDS.has(name));
}

function markdownOf(paragraphs: string[]): MarkupContent | undefined {
  return paragraphs.length > 0 ? { kind: 'markdown', value: paragraphs.join('\n\n') } : undefined;
}
