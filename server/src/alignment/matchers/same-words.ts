import { group } from 'd3-array';
import { equivalent, looseWords, type AlignedSentence, type Alignment, type Match } from '../alignment';
import { single } from '../sentence';
import { pairUp } from './pair-up';
import { slotScorer } from './slots';

export function matchSameLemmas(alignment: Alignment): void {
  const [t, h] = [alignment.t, alignment.h].map((side) => group(looseWords(side), (i) => side.tokens[i].lemma));
  matchGroups(alignment, t, h);
}

/** Catches a word that the tagger read in two ways, even as a preposition on one side. */
export function matchSameForms(alignment: Alignment): void {
  const { t, h } = alignment;
  const loose = new Set([t, h].flatMap((side) => looseWords(side).map((i) => side.forms[i])));
  const byForm = ({ forms, links }: AlignedSentence): Map<string, number[]> =>
    group(
      [...forms.keys()].filter((i) => !links[i] && loose.has(forms[i])),
      (i) => forms[i],
    );
  matchGroups(alignment, byForm(t), byForm(h));
}

const sameWord = ({ t, h }: Alignment, i: number, j: number): Match =>
  equivalent(t.forms[i] === h.forms[j] ? 'identical' : 'inflection', 'form');

/** Words that occur once on each side go first, and tell which occurrences of the others belong together. */
function matchGroups(alignment: Alignment, t: Map<string, number[]>, h: Map<string, number[]>): void {
  const joinInOrder = (tWords: number[], hWords: number[]): void =>
    tWords
      .slice(0, hWords.length)
      .forEach((i, k) => alignment.join(single(i), single(hWords[k]), sameWord(alignment, i, hWords[k])));
  const repeated: [number[], number[]][] = [];
  for (const [key, hWords] of h) {
    const tWords = t.get(key) ?? [];
    if (tWords.length * hWords.length > 1) repeated.push([tWords, hWords]);
    else joinInOrder(tWords, hWords);
  }
  if (repeated.length === 0) return;
  const slot = slotScorer(alignment);
  for (const [tWords, hWords] of repeated) {
    pairUp(alignment, tWords.map(single), hWords.map(single), (a, b) => {
      const match = sameWord(alignment, a.from, b.from);
      return { match, score: slot(a, b) + (match.relation === 'identical' ? 0.5 : 0) };
    });
    joinInOrder(
      tWords.filter((i) => !alignment.t.links[i]),
      hWords.filter((j) => !alignment.h.links[j]),
    );
  }
}
