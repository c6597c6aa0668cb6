import type { CountIndex } from '../../language/counts/count-index';
import {
  contrasting,
  equivalent,
  graded,
  looseWords,
  type AlignedSentence,
  type Alignment,
  type Match,
} from '../alignment';
import { INDEFINITES } from '../function-words';
import { siblingConfidence } from '../relate';
import type { Resources } from '../resources';
import { isName, single, tokensWith } from '../sentence';
import { pairUp } from './pair-up';
import { SAME_SLOT, slotScorer } from './slots';
import { wordMeaning } from './terms';

interface Word {
  side: AlignedSentence;
  token: number;
}

const LIKELY_SIBLINGS = 0.3;

/** Pairs the words that take each other's place although WordNet puts neither above the other. */
export function matchReplacements(alignment: Alignment, resources: Resources): void {
  const { t, h } = alignment;
  const [tWords, hWords] = [t, h].map((side) =>
    [...looseWords(side), ...tokensWith(side, 'pronoun').filter((i) => !side.links[i])]
      .sort((a, b) => a - b)
      .map(single),
  );
  if (tWords.length === 0 || hWords.length === 0) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, tWords, hWords, (a, b) => {
    const score = slot(a, b);
    const match = score >= SAME_SLOT && replacement({ side: t, token: a.from }, { side: h, token: b.from }, resources);
    return match ? { match, score } : null;
  });
}

const isPronoun = ({ side, token }: Word): boolean =>
  side.roles[token] === 'pronoun' || INDEFINITES.has(side.forms[token]);
const classOf = (word: Word): string | null => (isPronoun(word) ? 'noun' : word.side.tokens[word.token].wordClass);
const isHead = ({ side, token }: Word): boolean => side.chunks[token] === token;
const formOf = ({ side, token }: Word): string => side.forms[token];

function replacement(t: Word, h: Word, { lexicon, counts, language }: Resources): Match | null {
  const isNominal = classOf(t) === 'noun' && classOf(h) === 'noun' && isHead(t) && isHead(h);
  if (isPronoun(t) || isPronoun(h)) {
    if (formOf(t) === formOf(h)) return equivalent('identical', 'form');
    if (!isNominal) return null;
    return isPronoun(t) && isPronoun(h) ? contrasting('unrelated', 'form') : graded(isPronoun(h), 'syntax', 'pronoun');
  }
  if (/^\d/.test(formOf(t)) && /^\d/.test(formOf(h))) return contrasting('number', 'form');
  const [isNameT, isNameH] = [t, h].map(({ side, token }) => isName(side, token));
  if (lexicon) {
    const [a, b] = [t, h].map(({ side, token }) => wordMeaning(lexicon, side, token));
    if (siblingConfidence(lexicon, a, b) >= LIKELY_SIBLINGS && isNameT === isNameH)
      return contrasting('co-hyponym', 'wordnet');
  }
  if (isNameT && isNameH) return contrasting('unrelated', 'form');
  if (isNominal && isNameT !== isNameH) return graded(isNameT, 'syntax', 'name');
  if (lexicon && (classOf(t) !== classOf(h) || !isHead(t) || !isHead(h))) return null;
  return (
    (counts && byCounts(formOf(t), formOf(h), counts)) ??
    contrasting('unrelated', language === 'en' ? 'wordnet' : 'form')
  );
}

const FEWEST_SHARED_DOCUMENTS = 3;

/** After Sanderson and Croft: a broader word is in many of the documents of a narrower one, and in far more besides. */
function byCounts(t: string, h: string, index: CountIndex): Match | null {
  const counts = { t: index.frequency(t), h: index.frequency(h), both: index.jointFrequency(t, h) };
  const [rarer, commoner] = [Math.min(counts.t, counts.h), Math.max(counts.t, counts.h)];
  const share = counts.both / rarer;
  const isBroader =
    counts.both >= FEWEST_SHARED_DOCUMENTS &&
    commoner >= 3 * rarer &&
    share >= 0.3 &&
    share >= (3 * commoner) / index.documents;
  return isBroader ? { ...graded(counts.h > counts.t, 'counts', 'associated'), similarity: 0.3, counts } : null;
}
