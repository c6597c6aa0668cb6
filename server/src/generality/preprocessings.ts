// The three ways to choose a side's terms (Pais et al., section 6).
import { LONGEST_UNIT, type CountIndex } from '../language/counts/count-index';
import { stopWords } from '../language/stop-words';
import type { GeneralityOptions } from './options';

interface Preprocessing {
  title: string;
  /** `runs` are the side's words, parted at punctuation. */
  terms(runs: string[][], counts: CountIndex): string[];
}

export const PREPROCESSINGS: Record<GeneralityOptions['preprocessing'], Preprocessing> = {
  'all-words': { title: 'with all words', terms: (runs) => runs.flat() },
  'without-stop-words': {
    title: 'without stop words',
    terms(runs, { language }) {
      const stop = stopWords(language);
      return runs.flat().filter((word) => !stop.has(word));
    },
  },
  'multiword-units': {
    title: 'with multiword units',
    terms: (runs, counts) => runs.flatMap((run) => joinUnits(run, counts)),
  },
};

/** From the left, longest unit first. */
function joinUnits(words: string[], counts: CountIndex): string[] {
  const terms: string[] = [];
  for (let at = 0; at < words.length;) {
    const unit = words.slice(at, at + LONGEST_UNIT);
    while (unit.length > 1 && !counts.isUnit(unit)) unit.pop();
    terms.push(unit.join(' '));
    at += unit.length;
  }
  return terms;
}
