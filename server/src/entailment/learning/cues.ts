// Which words differ, and how. The shipped model knows no words, so this is what a corpus has most to teach.
import type { Analysis, Side } from '../../alignment/analysis';
import type { TokenRange } from '../../language/text';
import { hashString, mixHash } from '../../support/hash';

/** Sets of 16-bit hashes. */
export interface Cues {
  words: Uint16Array;
  edits: Uint16Array;
}

/** Keeps the comparison of two long texts cheap. The lowest hashes are a fair sample of a larger set. */
const MAX_CUES = 64;

export function cuesOf({ t, h, differences, general }: Analysis): Cues {
  const lemmas = (side: Side, range?: TokenRange | null): string[] =>
    range === null ? [] : side.tokens.slice(range?.from, range?.to).map(({ lemma }) => lemma);
  const [inT, inH] = [new Set(lemmas(t)), new Set(lemmas(h))];
  const words = [
    ...[...inT].filter((lemma) => !inH.has(lemma)).map((lemma) => `-${lemma}`),
    ...[...inH].filter((lemma) => !inT.has(lemma)).map((lemma) => `+${lemma}`),
  ];
  const edits = differences.flatMap((difference) => {
    const { type, relation, arrow, polarity } = difference;
    const [side, at] = difference.h ? [h, difference.h.from] : [t, difference.t?.from ?? 0];
    const move = `${arrow} ${polarity.monotonicity}`;
    const functionWords = side.tokens.slice(Math.max(0, at - 8), at).filter(({ wordClass }) => wordClass === null);
    return [
      move,
      `${type} ${relation} ${move}`,
      `${lemmas(t, difference.t).join()} ${lemmas(h, difference.h).join()}`,
      ...functionWords.map(({ lemma }) => `${move} after ${lemma}`),
    ];
  });
  return { words: hashed(words), edits: hashed([`${general}`, ...edits]) };
}

const hashed = (cues: string[]): Uint16Array =>
  Uint16Array.from(new Set(cues.map((cue) => mixHash(hashString(cue), 0) & 0xffff)))
    .sort()
    .slice(0, MAX_CUES);
