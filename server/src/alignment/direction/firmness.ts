import type { AlignedSentence, Alignment, Link } from '../alignment';
import type { Difference } from '../analysis';
import { LIGHT_WORDS } from '../function-words';
import { headOf, indexesOf } from '../sentence';

/** Whether an arrow stands for a plain restriction or a broader word, and not for what may be mere wording. */
export function firmness({ t, h }: Alignment): (difference: Difference) => boolean {
  const joining = { t: joiningWords(t), h: joiningWords(h) };
  return (difference) => {
    const { type, relation } = difference;
    if (relation === 'quantifier' || relation === 'associated') return false;
    if (type === 'replaced') return [t, h].every((side) => side.roles[difference[side.name]!.from] !== 'amount');
    const side = difference.t ? t : h;
    const isTelling = (i: number): boolean =>
      side.roles[i] === 'content' && !joining[side.name].has(i) && !LIGHT_WORDS.has(side.tokens[i].lemma);
    const words = indexesOf(difference[side.name]!).filter(isTelling);
    // A lone verb among shared words most often spells out what the other side leaves to be understood.
    const isLoneVerb = relation === 'modifier' && words.length === 1 && side.tokens[words[0]].wordClass === 'verb';
    return words.length > 0 && !isLoneVerb;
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
