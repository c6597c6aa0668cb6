import type { TokenRange } from '../../language/text';
import type { AlignedSentence, Alignment, Link } from '../alignment';
import { headOf } from '../sentence';
import { verbRoleOf } from '../verb-roles';

/** The nearest link on one side of a token (none at the text's edge), and how many content words lie between. */
interface Neighbour {
  link: Link | undefined;
  gap: number;
}

interface Surroundings {
  before: Neighbour[];
  after: Neighbour[];
  dependents: Map<number, Link[]>;
}

/** From 0 to about 6: how far two runs of tokens stand in the same place among the links made so far. */
type SlotScore = (t: TokenRange, h: TokenRange) => number;

/** Words that score this much take each other's place. */
export const SAME_SLOT = 2;
/** Words that score this much have a neighbour or a governor in common. */
export const NEAR_SLOT = 1;

const MAX_DEPENDENTS = 8;

export function slotScorer({ t, h }: Alignment): SlotScore {
  const [aroundT, aroundH] = [t, h].map(surroundings);
  const hasSameRole = (i: number, j: number): boolean =>
    ['agent', 'patient'].some((role) => verbRoleOf(t, i) === role && verbRoleOf(h, j) === role);
  const [subjectT, subjectH] = [t, h].map((side) =>
    side.governors.findIndex((_, i) => verbRoleOf(side, i) === 'agent'),
  );
  const areSubjects = (i: number, j: number): boolean => i === subjectT && j === subjectH;
  return (a, b) => {
    const [headA, headB] = [headOf(t, a), headOf(h, b)];
    const governor = t.links[t.governors[headA]];
    const dependents = aroundH.dependents.get(headB);
    const sharesDependent = dependents && aroundT.dependents.get(headA)?.some((link) => dependents.includes(link));
    return (
      closeness(aroundT.before[a.from], aroundH.before[b.from]) +
      closeness(aroundT.after[a.to - 1], aroundH.after[b.to - 1]) +
      (governor && governor === h.links[h.governors[headB]]
        ? hasSameRole(headA, headB)
          ? 2
          : 1
        : areSubjects(headA, headB)
          ? 1
          : 0) +
      (sharesDependent ? 1 : 0) +
      (t.forms[a.from - 1] === h.forms[b.from - 1] ? 0.25 : 0) +
      (t.forms[a.to] === h.forms[b.to] ? 0.25 : 0)
    );
  };
}

const closeness = (a: Neighbour, b: Neighbour): number => (a.link === b.link ? 2 / (2 + a.gap + b.gap) : 0);

function surroundings(side: AlignedSentence): Surroundings {
  const dependents = new Map<number, Link[]>();
  side.links.forEach((link, token) => {
    if (!link) return;
    const siblings = dependents.get(side.governors[token]) ?? [];
    if (siblings.length < MAX_DEPENDENTS) dependents.set(side.governors[token], [...siblings, link]);
  });
  return { before: neighbours(side, 0, 1), after: neighbours(side, side.links.length - 1, -1), dependents };
}

function neighbours({ links, roles }: AlignedSentence, start: number, step: number): Neighbour[] {
  const found = new Array<Neighbour>(links.length);
  let nearest: Neighbour = { link: undefined, gap: 0 };
  for (let i = start; i >= 0 && i < links.length; i += step) {
    found[i] = nearest;
    if (links[i]) nearest = { link: links[i], gap: 0 };
    else if (roles[i] === 'content') nearest = { link: nearest.link, gap: nearest.gap + 1 };
  }
  return found;
}
