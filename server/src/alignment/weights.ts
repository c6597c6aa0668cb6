import type { AlignedSentence, Alignment } from './alignment';
import type { Difference } from './analysis';
import { LIGHT_WORDS } from './function-words';
import { indexesOf } from './sentence';

// Each weight is a sum of halves, quarters and eighths, so that totals are exact in any order.

/** The weight of a plain restriction, or of a broader word. */
export const FIRM = 1;
const FURTHER_WORD = 0.5;
/** The weight of a difference that is as likely to be one of wording as one of content. */
const SLIGHT = 0.25;
const VAGUE_AMOUNT = 0.125;
/** Two unrelated nouns in one place are most often two things, while two verbs are often one act. */
const UNRELATED_NOUNS = 1.25;

/** How much a difference says for the direction of its arrow or, if it has none, against any direction. */
export function weigher({ t, h }: Alignment): (difference: Difference) => number {
  const joining = { t: joiningWords(t), h: joiningWords(h) };
  return (difference) => {
    const { type, relation, arrow } = difference;
    const side = difference.t ? t : h;
    const range = difference[side.name]!;
    if (arrow === null)
      return relation !== 'unrelated' ? 0 : side.tokens[range.from].wordClass === 'verb' ? SLIGHT : UNRELATED_NOUNS;
    if (relation === 'quantifier') return VAGUE_AMOUNT;
    if (type === 'replaced') return relation === 'associated' ? SLIGHT : FIRM;
    const isTelling = (i: number): boolean =>
      side.roles[i] === 'content' && !joining[side.name].has(i) && !LIGHT_WORDS.has(side.tokens[i].lemma);
    const words = indexesOf(range).filter(isTelling).length;
    return words === 0 ? SLIGHT : FIRM + (words - 1) * FURTHER_WORD;
  };
}

/** Words that only lead on to shared ones, which the other side may join by a preposition: "wearing" a hat. */
function joiningWords({ links, governors, tokens }: AlignedSentence): Set<number> {
  return new Set(
    governors.filter(
      (governor, i) => links[i] && governor >= 0 && (governor < i || tokens[governor].wordClass === 'noun'),
    ),
  );
}
