import type { TokenRange } from '../../language/text';
import type { AlignedSentence, Alignment, Match } from '../alignment';
import type { Resources } from '../resources';

/** Adds the links of one kind among the words that earlier matchers left. It must treat T and H alike. */
export type Matcher = (alignment: Alignment, resources: Resources) => void;

interface Proposal {
  match: Match;
  score: number;
}

interface Candidate extends Proposal {
  t: TokenRange;
  h: TokenRange;
}

/** A term is compared with this many on either side of its own relative place, which keeps long texts linear. */
const REACH = 16;
/** So many terms on both sides are a repetition or no alignment at all, and a wide search gains nothing. */
const MANY_TERMS = 200;
const REACH_AMONG_MANY = 2;

/** Links terms of T with terms of H, best proposal first. Both lists are in the order of their text. */
export function pairUp<Term extends TokenRange>(
  alignment: Alignment,
  tTerms: readonly Term[],
  hTerms: readonly Term[],
  propose: (t: Term, h: Term) => Proposal | null,
): void {
  const candidates: Candidate[] = [];
  const [m, n] = [tTerms.length, hTerms.length];
  const band = (Math.min(m, n) > MANY_TERMS ? REACH_AMONG_MANY : REACH) * Math.max(m, n);
  tTerms.forEach((t, i) => {
    const last = Math.min(n - 1, Math.floor((i * n + band) / m));
    for (let j = Math.max(0, Math.ceil((i * n - band) / m)); j <= last; j++) {
      const proposal = propose(t, hTerms[j]);
      if (proposal) candidates.push({ ...proposal, t, h: hTerms[j] });
    }
  });
  for (const { t, h, match } of candidates.sort(byMerit)) {
    if ((hasRoom(alignment.t, t) || hasRoom(alignment.h, h)) && alignment.canJoin(t, h)) {
      alignment.join({ from: t.from, to: t.to }, { from: h.from, to: h.to }, match);
    }
  }
}

/** Ties are broken by sums, so that swapping T and H gives the same links. */
const byMerit = (a: Candidate, b: Candidate): number =>
  b.score - a.score || a.t.from + a.h.from - (b.t.from + b.h.from) || b.t.to + b.h.to - (a.t.to + a.h.to);

function hasRoom({ links }: AlignedSentence, { from, to }: TokenRange): boolean {
  for (let i = from; i < to; i++) if (!links[i]) return true;
  return false;
}
