// How far an operator reaches. The tree says where a clause or a noun phrase ends, and word order says the rest, so
// that a misplaced attachment seldom changes the answer.
import type { Constituent } from '../constituents';
import type { Token, TokenRange } from '../text';

/** An operator's words, in their sentence. */
export interface Site extends TokenRange {
  tokens: readonly Token[];
  leaves: readonly Constituent[];
  sentence: Constituent;
}

const CLAUSE = /^(S|SQ|SINV|SBARQ|FRAG|PRN)$/;
const NOUN_PHRASE = /^(NP|WHNP)$/;
const FINITE = /^(VB[DPZ]|MD)$/;
const RELATIVE = /^(WDT|WP|WP\$)$/;
/** What follows these is asserted on its own, whatever came before. */
const BREAKS = new Set('but because although though whereas unless except ; : -- — .'.split(' '));
const ASKING_VERBS = new Set('know ask wonder see care tell check sure matter decide remember doubt mind'.split(' '));

/** In lower case; empty outside the sentence. */
export function wordAt({ tokens, sentence }: Site, index: number): string {
  return index >= sentence.from && index < sentence.to ? tokens[index].word.toLowerCase() : '';
}

export function tagAt({ tokens, sentence }: Site, index: number): string {
  return index >= sentence.from && index < sentence.to ? tokens[index].tag : '';
}

/** Tells "leave if it rains" from "ask if it rains". */
export function isConditionalIf(site: Site, index: number): boolean {
  const isAsked = index > site.sentence.from && ASKING_VERBS.has(site.tokens[index - 1].lemma);
  return wordAt(site, index) === 'if' && !isAsked;
}

function isBreak(site: Site, index: number): boolean {
  const word = wordAt(site, index);
  if (word === ',') return RELATIVE.test(tagAt(site, index + 1));
  return (
    BREAKS.has(word) || isConditionalIf(site, index) || (word === 'so' && /^(that|PRP)$/.test(nextKind(site, index)))
  );
}

const nextKind = (site: Site, index: number): string =>
  wordAt(site, index + 1) === 'that' ? 'that' : tagAt(site, index + 1);

/** A comma or a conjunction among the trigger's uncles ends its part of the clause. "Not sing or dance" goes on. */
function endsPart(site: Site, { label, from }: Constituent): boolean {
  if (label === 'CC' && /^n?or$/.test(wordAt(site, from))) return /^(VB[DZ]|MD|PRP)$/.test(tagAt(site, from + 1));
  return label === 'CC' || label === ',' || label === 'CONJP';
}

/** Whether a phrase is a whole clause, or a modifier inside a noun phrase. */
function isBoundary(phrase: Constituent): boolean {
  const modifiesNoun =
    phrase.parent !== null && NOUN_PHRASE.test(phrase.parent.label) && !NOUN_PHRASE.test(phrase.label);
  return CLAUSE.test(phrase.label) || (modifiesNoun && phrase.label !== 'QP');
}

/** From `start` to the end of the clause, or of the conjunct or modifier, that holds `inner` and that word. */
export function restOfClause(site: Site, inner: Constituent, start: number): TokenRange {
  let phrase = inner;
  let end = phrase.to;
  while (phrase !== site.sentence && phrase.parent && (end <= start || !isBoundary(phrase))) {
    const after = Math.max(phrase.to, start + 1);
    const stop = phrase.parent.children.find((child) => child.from >= after && endsPart(site, child));
    phrase = phrase.parent;
    end = stop?.from ?? phrase.to;
    if (stop) break;
  }
  return untilBreak(site, start, end);
}

function untilBreak(site: Site, from: number, end: number): TokenRange {
  let to = from;
  while (to < end && !isBreak(site, to)) to++;
  return { from, to };
}

/** What a negation, a verb or an adjective governs. */
export const following = (site: Site): TokenRange => restOfClause(site, site.leaves[site.to - 1], site.to);

/** The smallest phrase that holds the trigger's last word and the word after it. */
function phraseOpenedBy({ leaves, to, sentence }: Site): Constituent {
  let phrase = leaves[to - 1];
  while (phrase.to <= to && phrase !== sentence && phrase.parent) phrase = phrase.parent;
  return phrase;
}

/** What a preposition or a conjunction introduces. */
export function complement(site: Site): TokenRange {
  const range = untilBreak(site, site.to, phraseOpenedBy(site).to);
  if (range.to < site.sentence.to - 1 || site.from > site.sentence.from + 1) return range;
  // It cannot be the whole sentence, so the parser has missed where the main clause starts.
  const comma = site.tokens.slice(range.from, range.to).findLastIndex(({ word }) => word === ',' || word === 'then');
  return comma < 0 ? range : { from: range.from, to: range.from + comma };
}

/** The noun phrase that a determiner opens, with the modifiers after its noun. Null if it opens none. */
export function nounPhraseOf(site: Site): Constituent | null {
  const last = site.leaves[site.to - 1];
  let phrase: Constituent | null =
    /^(no|every|any|who|what|none)(body|one|thing|ever)?$/.test(wordAt(site, last.from)) &&
    tagAt(site, last.from) !== 'DT'
      ? last
      : phraseOpenedBy(site);
  while (phrase && !NOUN_PHRASE.test(phrase.label) && !CLAUSE.test(phrase.label) && phrase.label !== 'VP') {
    phrase = phrase.parent;
  }
  if (!phrase || !NOUN_PHRASE.test(phrase.label)) phrase = ownNounPhrase(site.leaves[site.to]) ?? ownNounPhrase(last);
  while (phrase?.parent && isModifiedBy(phrase, phrase.parent)) phrase = phrase.parent;
  return phrase;
}

function ownNounPhrase(leaf: Constituent | undefined): Constituent | null {
  const parent = leaf?.parent?.label === 'QP' ? leaf.parent.parent : leaf?.parent;
  return parent && NOUN_PHRASE.test(parent.label) ? parent : null;
}

function isModifiedBy(phrase: Constituent, { label, children }: Constituent): boolean {
  return NOUN_PHRASE.test(label) && children[0] === phrase && !/^(CC|,|CONJP)$/.test(children[1]?.label ?? '');
}

/** The verb phrase of which a noun phrase is the subject. */
export function predicateOf({ parent, to }: Constituent): Constituent | undefined {
  if (parent && NOUN_PHRASE.test(parent.label) && parent.children.some(({ label }) => label === 'CC')) {
    return predicateOf(parent);
  }
  return parent && CLAUSE.test(parent.label)
    ? parent.children.find((child) => child.from >= to && child.label === 'VP')
    : undefined;
}

/** What a determiner ranges over: "companies that insure cars" in "all companies that insure cars pay". */
export function restrictor(site: Site, phrase: Constituent): TokenRange {
  const { to } = untilBreak(site, site.to, endOfModifiers(site, phrase));
  const possessive = site.tokens.slice(site.to, to).findIndex(({ tag }) => !/^(NN|JJ)/.test(tag));
  const isPossessor = possessive >= 0 && tagAt(site, site.to + possessive) === 'POS';
  return { from: site.to, to: isPossessor ? site.to + possessive : to };
}

/** Takes in a modifier that the parser has hung beside the noun phrase and not inside it. */
function endOfModifiers(site: Site, phrase: Constituent): number {
  const next = phrase.parent?.children.find(({ from }) => from === phrase.to);
  const isRelative = RELATIVE.test(tagAt(site, phrase.to)) || wordAt(site, phrase.to) === 'of';
  const isBeforeVerb = /^(PP|SBAR|S|ADJP)$/.test(next?.label ?? '') && predicateOf(phrase) !== undefined;
  return next && (isRelative || isBeforeVerb) ? next.to : phrase.to;
}

/** Prepositions of manner, reason and time: "left with no money" still says "left". */
const ADJUNCT_PREPOSITIONS = new Set('with for in within after despite'.split(' '));

/** What a quantified noun phrase is said of: the predicate of a subject; the verb of an object, and what follows. */
export function nuclearScope(site: Site, phrase: Constituent): TokenRange[] {
  const start = Math.max(restrictor(site, phrase).to, phrase.to);
  const predicate = predicateOf(phrase);
  if (predicate) {
    const from = predicate.from - (tagAt(site, predicate.from - 1) === 'RB' && predicate.from > start ? 1 : 0);
    return [{ from, to: restOfClause(site, predicate, predicate.from).to }];
  }
  const holder = phrase.parent?.label === 'PP' ? phrase.parent : phrase;
  const isInverted = holder.from === site.sentence.from && FINITE.test(tagAt(site, start));
  if (isInverted || holder === site.sentence) return [untilBreak(site, start, site.sentence.to)];
  if (holder !== phrase && ADJUNCT_PREPOSITIONS.has(wordAt(site, holder.from))) return [];
  if (holder.parent?.label !== 'VP') return [];
  const verb = { from: holder.parent.head, to: holder.parent.head + 1 };
  return [verb, { from: start, to: restOfClause(site, holder, start - 1).to }].filter(({ from }) => from !== site.from);
}

/** The subject of the clause in which the trigger is part of the predicate. */
export function subject(site: Site): TokenRange[] {
  let phrase: Constituent | null = site.leaves[site.from].parent;
  while (phrase && /^(VP|ADJP|ADVP)$/.test(phrase.label)) phrase = phrase.parent;
  if (!phrase || !CLAUSE.test(phrase.label)) return [];
  const found = phrase.children.findLast(({ label, to }) => to <= site.from && /^(NP|S|SBAR)$/.test(label));
  if (!found) return [];
  // A quantifier has wider scope than the predicate: "some drugs are banned" is upward.
  const isQuantified =
    /^(DT|CD|PDT|PRP)$/.test(tagAt(site, found.from)) || /^(many|most|few|several)$/.test(wordAt(site, found.from));
  return isQuantified ? [] : [{ from: found.from, to: found.to }];
}
