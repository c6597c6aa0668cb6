import { distance } from 'fastest-levenshtein';
import type { TokenRange } from '../../language/text';
import {
  equivalent,
  graded,
  isLoose,
  looseWords,
  type AlignedSentence,
  type Alignment,
  type Match,
} from '../alignment';
import { ENGLISH, type Resources } from '../resources';
import { isName, LONGEST_WORD, single } from '../sentence';
import { pairUp } from './pair-up';
import { slotScorer } from './slots';

interface Shape extends TokenRange {
  letters: string;
  isKnown: boolean;
  isName: boolean;
}

/** Shorter words that are one letter apart are most often two words. */
const SHORTEST_MISSPELT = 6;
const SHORTEST_MISSPELT_NAME = 5;
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;
/** What stands before the last part of a compound is longer than a prefix such as "un". */
const SHORTEST_FIRST_PART = 4;

/** Links by their letters alone the words that no lexicon explains: misspellings, endings and compounds. */
export function matchWordShapes(alignment: Alignment, resources: Resources): void {
  const [t, h] = [alignment.t, alignment.h].map((side) => shapesOf(side, resources));
  if (t.length === 0 || h.length === 0) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, t, h, (a, b) => {
    const match = compare(a, b, resources);
    return match && { match, score: (a.letters === b.letters ? 10 : 0) + slot(a, b) };
  });
}

/** Each loose word, and each two of them written as one. */
function shapesOf(side: AlignedSentence, { lexicon }: Resources): Shape[] {
  const { forms, tokens } = side;
  const isWord = (i: number): boolean => isLoose(side, i) && forms[i].length <= LONGEST_WORD && !/\d/.test(forms[i]);
  return looseWords(side)
    .filter(isWord)
    .flatMap((from) => {
      const word = {
        ...single(from),
        letters: tokens[from].lemma,
        isKnown: lexicon?.has(tokens[from].lemma) ?? false,
        isName: isName(side, from),
      };
      const next = from + (forms[from + 1] === '-' ? 2 : 1);
      return isWord(next)
        ? [word, { from, to: next + 1, letters: forms[from] + tokens[next].lemma, isKnown: true, isName: false }]
        : word;
    });
}

function compare(a: Shape, b: Shape, { language, lexicon }: Resources): Match | null {
  if (a.letters === b.letters) return equivalent('spelling', 'form');
  if (a.to - a.from > 1 || b.to - b.from > 1 || (a.isKnown && b.isKnown)) return null;
  const [short, long] = a.letters.length < b.letters.length ? [a, b] : [b, a];
  const [shorter, longer] = [short.letters, long.letters];
  if (shorter.length < SHORTEST_STEM) return null;
  if ((language !== ENGLISH || !lexicon) && sharesStem(shorter, longer)) return equivalent('inflection', 'form', 0.9);
  const isLongEnough = shorter.length >= (a.isName && b.isName ? SHORTEST_MISSPELT_NAME : SHORTEST_MISSPELT);
  if (isLongEnough && longer.length - shorter.length <= 1 && distance(shorter, longer) === 1) {
    return equivalent('spelling', 'form', 0.9);
  }
  const isCompound = !long.isKnown && longer.endsWith(shorter) && longer.length - shorter.length >= SHORTEST_FIRST_PART;
  return isCompound ? graded(long === a, 'form') : null;
}

function sharesStem(shorter: string, longer: string): boolean {
  const stem = Math.max(SHORTEST_STEM, longer.length - LONGEST_ENDING, Math.ceil(longer.length * 0.65));
  return shorter.length >= stem && longer.startsWith(shorter.slice(0, stem));
}
