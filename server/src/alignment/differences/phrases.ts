import type { TokenRange } from '../../language/text';
import { looseWords, type AlignedSentence, type Alignment } from '../alignment';
import { HEDGES } from '../function-words';
import { indexesOf, type Role } from '../sentence';
import { hostOf, oneSided, type Found } from './edit';

/** The phrases that only one side has. */
export function phraseDifferences(alignment: Alignment): Found[] {
  return [alignment.t, alignment.h].flatMap((side) =>
    looseRuns(side).map((words) => {
      const phrase = withOpening(side, words);
      if (isHedge(side, words)) return oneSided(side, phrase, 'modal', null);
      if (isCoordinated(alignment, side, words, 'or')) return oneSided(side, phrase, 'disjunct', 'narrower');
      return oneSided(side, phrase, isCoordinated(alignment, side, words, 'and') ? 'conjunct' : 'modifier', 'broader');
    }),
  );
}

/** From a loose word to the last that follows it in the sentence with no link between. */
function looseRuns(side: AlignedSentence): TokenRange[] {
  const { links, chunks, forms } = side;
  const runs: TokenRange[] = [];
  // "One dog" is "a dog".
  for (const word of looseWords(side).filter((i) => forms[i] !== 'one')) {
    const run = runs.at(-1);
    const isCut = (i: number): boolean => links[i] !== undefined || /^[.!?;。]$/.test(forms[i]);
    const modifiesOther = run && links[chunks[word]] !== links[chunks[run.to - 1]];
    if (run && !modifiesOther && !indexesOf({ from: run.to, to: word }).some(isCut)) run.to = word + 1;
    else runs.push({ from: word, to: word + 1 });
  }
  return runs;
}

/** Takes in the function words that open a phrase: "in the" of "in the garden". */
function withOpening(side: AlignedSentence, { from, to }: TokenRange): TokenRange {
  const opens = (i: number): boolean =>
    !side.links[i] && !['content', 'pronoun', 'punctuation'].includes(side.roles[i]) && !hostOf(side, i);
  while (from > 0 && opens(from - 1)) from--;
  return { from, to };
}

/** "Almost won" and "hoped to win" do not say that anyone won. */
function isHedge(side: AlignedSentence, words: TokenRange): boolean {
  const { forms, tokens, links } = side;
  const last = words.to - 1;
  const takesInfinitive =
    tokens[last].wordClass === 'verb' && forms[last + 1] === 'to' && tokens[last + 2]?.tag === 'VB';
  return (
    (takesInfinitive && links[last + 2] !== undefined) || (HEDGES.has(forms[last]) && hostOf(side, last) !== undefined)
  );
}

/** Whether a conjunction that the other side lacks there joins these words to shared ones. */
function isCoordinated(alignment: Alignment, side: AlignedSentence, words: TokenRange, conjunction: Role): boolean {
  const other = alignment.opposite(side);
  return ([-1, 1] as const).some((step) => {
    const gap = gapBeside(side, words, step);
    const link = side.links[gap.end];
    // The conjunction of a list stands before its last item only.
    const opensList =
      step < 0 && gap.tokens.some((i) => side.forms[i] === ',') && hasRole(side, indexesOf(words), conjunction);
    if (!link)
      return step > 0 && hasRole(side, gap.tokens, conjunction) && side.links[side.chunks[gap.end]] !== undefined;
    if (!opensList && !hasRole(side, gap.tokens, conjunction)) return false;
    return !hasRole(other, gapBeside(other, link[other.name], -step).tokens, conjunction);
  });
}

const hasRole = ({ roles }: AlignedSentence, tokens: number[], role: Role): boolean =>
  tokens.some((i) => roles[i] === role);

/** The function words next to a range, and the token at which they end. */
function gapBeside(
  { roles, links }: AlignedSentence,
  range: TokenRange,
  step: number,
): { tokens: number[]; end: number } {
  const tokens: number[] = [];
  let end = step < 0 ? range.from - 1 : range.to;
  for (; end >= 0 && end < roles.length && roles[end] !== 'content' && !links[end]; end += step) tokens.push(end);
  return { tokens, end };
}
