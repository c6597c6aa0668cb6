import type { TokenRange } from '../../language/text';
import {
  contrasting,
  equivalent,
  graded,
  isLoose,
  looseWords,
  type AlignedSentence,
  type Alignment,
  type Match,
} from '../alignment';
import { LIGHT_WORDS } from '../function-words';
import { meaningOf, type Dictionary, type Meaning } from '../meaning';
import { siblingConfidence } from '../relate';
import type { Resources } from '../resources';
import { indefiniteAt, isName, single, tokensWith } from '../sentence';
import { byCounts } from './by-counts';
import { pairUp } from './pair-up';
import { NEAR_SLOT, SAME_SLOT, slotScorer } from './slots';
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
    const needed = t.forms[a.from] === h.forms[b.from] ? NEAR_SLOT : SAME_SLOT;
    const match = score >= needed && replacement({ side: t, token: a.from }, { side: h, token: b.from }, resources);
    return match ? { match, score } : null;
  });
  widenNames(alignment);
}

/** A name stands for the whole of a description: "Curie" for "a famous chemist". */
function widenNames(alignment: Alignment): void {
  const { t, h } = alignment;
  for (const link of alignment.links.filter(({ relation }) => relation === 'name' || relation === 'co-hyponym')) {
    const isNamed = isName(t, link.t.from) || isName(h, link.h.from);
    if (isNamed && link.arrow !== 'same') alignment.join(withModifiers(t, link.t), withModifiers(h, link.h), link);
  }
}

function withModifiers(side: AlignedSentence, { from, to }: TokenRange): TokenRange {
  const belongs = (i: number): boolean => isLoose(side, i) && side.chunks[i] === side.chunks[to - 1];
  while (isName(side, to) && isLoose(side, to)) to++;
  for (;;) {
    const previous = from - (side.forms[from - 1] === '-' ? 2 : 1);
    if (!belongs(previous)) return { from, to };
    from = previous;
  }
}

const isPronoun = ({ side, token }: Word): boolean =>
  side.roles[token] === 'pronoun' || side.forms[token] === 'one' || indefiniteAt(side.forms, token) !== undefined;
const classOf = (word: Word): string | null => (isPronoun(word) ? 'noun' : word.side.tokens[word.token].wordClass);
const isHead = ({ side, token }: Word): boolean => side.chunks[token] === token;
const isLight = ({ side, token }: Word): boolean => LIGHT_WORDS.has(side.tokens[token].lemma);
const endsSharedName = ({ side, token }: Word): boolean => isName(side, token - 1) && !isLoose(side, token - 1);
const formOf = ({ side, token }: Word): string => side.forms[token];

function replacement(t: Word, h: Word, { lexicon, parser, counts }: Resources): Match | null {
  const isNominal = classOf(t) === 'noun' && classOf(h) === 'noun' && isHead(t) && isHead(h);
  if (isPronoun(t) || isPronoun(h)) {
    if (formOf(t) === formOf(h)) return equivalent('identical', 'form');
    if (!isNominal) return null;
    return isPronoun(t) && isPronoun(h) ? contrasting('unrelated', 'form') : graded(isPronoun(h), 'syntax', 'pronoun');
  }
  if (/^\d/.test(formOf(t)) && /^\d/.test(formOf(h))) return contrasting('number', 'form');
  const [isNameT, isNameH] = [t, h].map(({ side, token }) => isName(side, token));
  const isVerbal = classOf(t) === 'verb' && classOf(h) === 'verb';
  if (isVerbal && [t, h].some(leansOnObject)) return equivalent('similar', 'syntax', 0.3);
  // WordNet's verbs are so flat that a common parent says little.
  if (lexicon && !isVerbal && isNameT === isNameH && areSiblings({ lexicon, parser }, t, h))
    return contrasting('co-hyponym', 'wordnet');
  if (isNameT && isNameH) return contrasting('co-hyponym', 'form');
  if (isNominal && isNameT !== isNameH)
    return endsSharedName(isNameT ? t : h) ? null : graded(isNameT, 'syntax', 'name');
  if (lexicon && (classOf(t) !== classOf(h) || !isHead(t) || !isHead(h))) return null;
  const isUnlisted = [t, h].some(({ side, token }) => !lexicon?.has(side.tokens[token].lemma));
  return (
    (counts && byCounts(formOf(t), formOf(h), counts, isUnlisted)) ??
    contrasting('unrelated', isUnlisted ? 'form' : 'wordnet')
  );
}

/** Only nouns are ordered by kind, so two modifiers are read as nouns too: "red" and "white" are both colours. */
function areSiblings(dictionary: Dictionary, t: Word, h: Word): boolean {
  const asUsed = ({ side, token }: Word): Meaning => wordMeaning(dictionary, side, token);
  const asNoun = (word: Word): Meaning =>
    meaningOf(dictionary, { form: formOf(word), wordClass: 'noun', isName: false });
  const readings = classOf(t) === 'adjective' || classOf(h) === 'adjective' ? [asUsed, asNoun] : [asUsed];
  return readings.some((read) => siblingConfidence(dictionary.lexicon, read(t), read(h)) >= LIKELY_SIBLINGS);
}

/** In "do a flip" it is the object that tells, and the verb may stand for any other. */
function leansOnObject(word: Word): boolean {
  const { side, token } = word;
  return (
    isLight(word) && [1, 2, 3].some((step) => side.governors[token + step] === token && isLoose(side, token + step))
  );
}
