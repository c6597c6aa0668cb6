// A quantifier's two arguments: in "all companies that insure cars pay", the restrictor is "companies that insure
// cars" and the nuclear scope is "pay".
import type { Constituent } from '../constituents';
import type { TokenRange } from '../text';
import { mainVerbIn, phraseOpenedBy, restOfClause, untilBreak } from './clause-scope';
import {
  being,
  firstWhere,
  isClause,
  isFiniteVerb,
  isNounPhrase,
  isRelativeWord,
  matching,
  tagAt,
  wordAt,
  type Site,
} from './site';

export interface Arguments {
  restrictor: TokenRange;
  scope: TokenRange[];
}

/** Null if the operator opens no noun phrase. */
export function argumentsOf(site: Site): Arguments | null {
  const phrase = nounPhraseOf(site);
  if (!phrase) return null;
  const predicate = predicateOf(phrase);
  const whole = untilBreak(site, site.to, endOfModifiers(site, phrase, predicate !== undefined));
  const restrictor = withoutPossessed(site, whole);
  if (repeatsDeterminer(site, phrase)) return { restrictor, scope: [] };
  if (predicate) return { restrictor, scope: [predicateScope(site, Math.max(whole.to, phrase.to), predicate)] };
  if (phrase.from > site.sentence.from) return { restrictor, scope: objectScope(site, phrase, whole.to) };
  // A sentence's first phrase with no predicate: the parser has taken the main verb for part of it.
  const verb = mainVerbIn(site, whole);
  return {
    restrictor: { from: restrictor.from, to: Math.min(restrictor.to, verb) },
    scope: [untilBreak(site, verb, site.sentence.to)],
  };
}

/** In "no boys and no girls came", the first "no" has already said all there is to say of "came". */
function repeatsDeterminer(site: Site, { parent, from }: Constituent): boolean {
  const isLaterConjunct = parent !== null && isNounPhrase(parent) && parent.from < from;
  return isLaterConjunct && wordAt(site, parent.from) === wordAt(site, site.from);
}

const isPronoun = being('(no|every|any)(body|one|thing)|none|those|fewer');

/** The noun phrase that a determiner opens, with the modifiers after its noun. */
function nounPhraseOf(site: Site): Constituent | null {
  const last = site.leaves[site.to - 1];
  let phrase: Constituent | null = isPronoun(site) ? last : phraseOpenedBy(site);
  while (phrase && !isNounPhrase(phrase) && !isClause(phrase) && phrase.label !== 'VP') phrase = phrase.parent;
  if (!phrase || !isNounPhrase(phrase)) phrase = ownNounPhrase(last) ?? ownNounPhrase(site.leaves.at(site.to));
  while (phrase?.parent && continuesIn(site, phrase, phrase.parent)) phrase = phrase.parent;
  return phrase;
}

function ownNounPhrase(leaf: Constituent | undefined): Constituent | null {
  const parent = leaf?.parent?.label === 'QP' ? leaf.parent.parent : leaf?.parent;
  return parent && isNounPhrase(parent) ? parent : null;
}

const needsNoDeterminer = matching('DT|CD|PRP\\$?|NNPS?|few|many|most|several');

/** A phrase is modified by what follows it, and shares its determiner with a bare conjunct: "no dogs or cats". */
function continuesIn(site: Site, phrase: Constituent, parent: Constituent): boolean {
  const [first, second] = parent.children;
  if (!isNounPhrase(parent) || first !== phrase) return false;
  if (second?.label !== 'CC') return second?.label !== ',' && second?.label !== 'CONJP';
  return wordAt(site, second.from) === 'nor' || !needsNoDeterminer(site, second.to);
}

/** The verb phrase of which a noun phrase is the subject, or a conjunct of the subject. */
function predicateOf({ parent, to }: Constituent): Constituent | undefined {
  if (!parent) return undefined;
  if (isNounPhrase(parent) && parent.children.some(({ label }) => label === 'CC')) return predicateOf(parent);
  return isClause(parent) ? parent.children.find(({ from, label }) => from >= to && label === 'VP') : undefined;
}

/** Takes in a modifier that the parser has hung beside the noun phrase and not inside it. */
function endOfModifiers(site: Site, phrase: Constituent, isSubject: boolean): number {
  const next = phrase.parent?.children.find(({ from }) => from === phrase.to);
  if (!next) return phrase.to;
  const isRelative = isRelativeWord(site, next.from) || /^(of|that)$/.test(wordAt(site, next.from));
  return isRelative || (isSubject && /^(PP|SBAR|S|ADJP)$/.test(next.label)) ? next.to : phrase.to;
}

const endsNounGroup = matching('(?!NN|JJ)[A-Z$]+');

/** "Every farmer's donkey" ranges over farmers. */
function withoutPossessed(site: Site, range: TokenRange): TokenRange {
  const end = firstWhere(site, range, endsNounGroup);
  return end < range.to && tagAt(site, end) === 'POS' ? { from: range.from, to: end } : range;
}

function predicateScope(site: Site, subjectEnd: number, predicate: Constituent): TokenRange {
  const hasAdverb = predicate.from > subjectEnd && tagAt(site, predicate.from - 1) === 'RB';
  return { from: predicate.from - (hasAdverb ? 1 : 0), to: restOfClause(site, predicate, predicate.from).to };
}

/** Prepositions of manner, reason and time: "left with no money" still says "left". */
const opensAdjunct = matching('with|for|in|within|after|despite');

/** The verb of an object, and what follows the object. Inside another noun phrase there is no such scope. */
function objectScope(site: Site, phrase: Constituent, restrictorEnd: number): TokenRange[] {
  const start = Math.max(restrictorEnd, phrase.to);
  const holder = phrase.parent?.label === 'PP' ? phrase.parent : phrase;
  const isInverted = holder.from === site.sentence.from && isFiniteVerb(site, start);
  if (isInverted) return [untilBreak(site, start, site.sentence.to)];
  if (holder.parent?.label !== 'VP' || (holder !== phrase && opensAdjunct(site, holder.from))) return [];
  const { head } = holder.parent;
  const rest = { from: start, to: restOfClause(site, holder, start - 1).to };
  const isGoverned = head < holder.from && tagAt(site, holder.from - 1) !== 'CC';
  return isGoverned ? [{ from: head, to: head + 1 }, rest] : [rest];
}
