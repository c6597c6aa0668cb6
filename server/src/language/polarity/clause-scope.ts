// How far an operator reaches. The tree says where a clause ends and word order says the rest, so that a misplaced
// attachment seldom changes the answer.
import type { Constituent } from '../constituents';
import type { TokenRange } from '../text';
import {
  firstWhere,
  isClause,
  isFiniteVerb,
  isNounPhrase,
  isRelativeWord,
  matching,
  tokenAt,
  wordAt,
  type Site,
} from './site';

const ASKING_VERBS = new Set('know ask wonder see care tell check sure matter decide remember doubt mind'.split(' '));

/** Tells "leave if it rains" from "ask if it rains". */
export function isConditionalIf(site: Site, index: number): boolean {
  return wordAt(site, index) === 'if' && !ASKING_VERBS.has(tokenAt(site, index - 1)?.lemma ?? '');
}

const isAlwaysBreak = matching('but|because|although|though|whereas|unless|;|:|--|—|[.?!]+');
const isJoiner = matching('and|or|so|yet|,');
const isNegative = matching('no|not|never|nothing|nobody|neither|without');
const isSubjectPronoun = matching('i|he|she|we|they|EX');

/** What follows a break is asserted on its own: "no dogs | and no cats", "did not call | because he was ill". */
function isBreak(site: Site, index: number): boolean {
  if (isAlwaysBreak(site, index) || isConditionalIf(site, index)) return true;
  if (wordAt(site, index) === ',' && isRelativeWord(site, index + 1)) return true;
  if (!isJoiner(site, index)) return false;
  const joinsSubordinates = site.leaves[index].parent?.parent?.label === 'SBAR';
  return isNegative(site, index + 1) || (isSubjectPronoun(site, index + 1) && !joinsSubordinates);
}

export function untilBreak(site: Site, from: number, end: number): TokenRange {
  return { from, to: firstWhere(site, { from, to: end }, isBreak) };
}

const isDisjunction = matching('or|nor');
const startsOwnPredicate = matching('VB[DZ]|MD|PRP');

/** A comma or a conjunction ends a part of a clause, but "not sing or dance" goes on however it was parsed. */
function endsPart(site: Site, { label, from }: Constituent): boolean {
  if (label === 'CC' && isDisjunction(site, from)) return startsOwnPredicate(site, from + 1);
  return label === 'CC' || label === ',' || label === 'CONJP';
}

/** Whether a phrase is a whole clause, or a modifier inside a noun phrase. */
function isBoundary(phrase: Constituent): boolean {
  const modifiesNoun = phrase.parent !== null && isNounPhrase(phrase.parent) && !isNounPhrase(phrase);
  return isClause(phrase) || (modifiesNoun && phrase.label !== 'QP');
}

/** From `start` to the end of the clause, conjunct or modifier that holds both `inner` and the word at `start`. */
export function restOfClause(site: Site, inner: Constituent, start: number): TokenRange {
  let phrase = inner;
  while (phrase !== site.sentence && phrase.parent && (phrase.to <= start || !isBoundary(phrase))) {
    const reached = Math.max(phrase.to, start + 1);
    const stop = phrase.parent.children.find((child) => child.from >= reached && endsPart(site, child));
    if (stop) return untilBreak(site, start, stop.from);
    phrase = phrase.parent;
  }
  return untilBreak(site, start, phrase.to);
}

const opensClause = matching('WDT|WP|WP\\$|WRB|wh.*ever|that|if|i|you|he|she|we|they');

/** The first finite verb that no subordinate clause accounts for, or else the end. */
export function mainVerbIn(site: Site, range: TokenRange): number {
  let openClauses = 0;
  return firstWhere(site, range, (_, index) => {
    if (opensClause(site, index)) openClauses = 1;
    return isFiniteVerb(site, index) && openClauses-- === 0;
  });
}

/** Where the parser found no main clause, it may have buried the main verb in a subordinate one. */
function shortOfMainVerb(site: Site, { from, to }: TokenRange): TokenRange {
  const verb = isClause(site.sentence) ? to : mainVerbIn(site, site.sentence);
  return { from, to: verb > from && verb < to ? verb : to };
}

/** What a negation, a verb or an adjective governs. */
export function following(site: Site): TokenRange {
  return shortOfMainVerb(site, restOfClause(site, site.leaves[site.to - 1], site.to));
}

/** The smallest phrase that holds the operator's last word and the word after it. */
export function phraseOpenedBy({ leaves, to, sentence }: Site): Constituent {
  let phrase = leaves[to - 1];
  while (phrase.to <= to && phrase !== sentence && phrase.parent) phrase = phrase.parent;
  return phrase;
}

const isPause = matching(',|then');

/** What a preposition or a conjunction introduces. */
export function complement(site: Site): TokenRange {
  const { from, to } = untilBreak(site, site.to, phraseOpenedBy(site).to);
  const isWholeSentence = site.from <= site.sentence.from + 1 && to >= site.sentence.to - 1;
  if (!isWholeSentence) return shortOfMainVerb(site, { from, to });
  // It cannot be, so the parser has missed where the main clause starts.
  const pause = firstWhere(site, { from, to }, isPause);
  return { from, to: pause < to ? pause : Math.max(from, mainVerbIn(site, { from: site.from, to })) };
}

/** "When it rains" states a rule; "when it rained" tells of one time. */
export function isHabitual(site: Site): boolean {
  const verb = tokenAt(site, firstWhere(site, complement(site), isFiniteVerb));
  return verb?.tag === 'VBP' || verb?.tag === 'VBZ';
}

const hasWideScope = matching('DT|CD|PDT|PRP|many|most|few|several');

/** The subject of the operator's clause. None if it has a determiner: "some drugs are banned" is upward in "drugs". */
export function bareSubject(site: Site): TokenRange[] {
  let clause = site.leaves[site.from].parent;
  while (clause && /^(VP|ADJP|ADVP)$/.test(clause.label)) clause = clause.parent;
  if (!clause || !isClause(clause)) return [];
  const subject = clause.children.findLast(({ label, to }) => to <= site.from && /^(NP|S|SBAR)$/.test(label));
  return subject && !hasWideScope(site, subject.from) ? [subject] : [];
}
