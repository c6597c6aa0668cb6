import type { AlignedSentence, Alignment, Link } from '../alignment';
import type { Difference } from '../analysis';
import { LIGHT_WORDS } from '../function-words';
import { headOf, indexesOf } from '../sentence';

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
    if (type === 'replaced')
      return relation === 'associated' ||
        t.roles[difference.t!.from] === 'amount' ||
        h.roles[difference.h!.from] === 'amount'
        ? SLIGHT
        : FIRM;
    const isTelling = (i: number): boolean =>
      side.roles[i] === 'content' && !joining[side.name].has(i) && !LIGHT_WORDS.has(side.tokens[i].lemma);
    const words = indexesOf(range).filter(isTelling);
    if (words.length === 0) return SLIGHT;
    // A lone verb among shared words most often spells out what the other side leaves to be understood.
    if (relation === 'modifier' && words.length === 1 && side.tokens[words[0]].wordClass === 'verb') return FIRM / 2;
    return FIRM + (words.length - 1) * FURTHER_WORD;
  };
}

/**
 * Whether a difference is beyond doubt one of content. A phrase that hangs on no shared word, or on one that has such
 * a phrase on the other side too, may be a rewording: "cooking oil" and "oil made of olives".
 */
export function plainness({ t, h }: Alignment, differences: Difference[]): (difference: Difference) => boolean {
  const hostOf = (difference: Difference): Link | undefined => {
    const side = difference.t ? t : h;
    return side.links[side.governors[headOf(side, difference[side.name]!)]];
  };
  const hosts = (type: Difference['type']): Set<Link | undefined> =>
    new Set(differences.filter((each) => each.type === type).map(hostOf));
  const [dropped, added] = [hosts('dropped'), hosts('added')];
  return (difference) => {
    const host = hostOf(difference);
    return difference.type === 'replaced' || (host !== undefined && !(dropped.has(host) && added.has(host)));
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
