import { isConditionalIf, isHabitual } from './clause-scope';
import {
  determiner,
  downwardAdjective,
  downwardVerb,
  excess,
  floatingUniversal,
  inert,
  introducing,
  isFromDoing,
  negatedDeterminer,
  negation,
  polarityItem,
  when,
  type Rule,
} from './rules';
import { after, before, both, isClause, not, tokenAt, wordAt, type Site, type Test } from './site';

const universal = determiner('down', 'up');
const negative = determiner('down', 'down');
const proportional = determiner('flat', 'up');

const isBeforeNumber = before('CD|\\$');
const isDefinite = after('the|PRP\\$|POS');
const startsClause = after('|,|:|CC|IN|``|WRB');
const isInSubject: Test = (site) => {
  const clause = site.leaves[site.from].parent?.parent;
  return startsClause(site) || (clause?.from === site.from && isClause(clause));
};

/** Words or lemmas, with commas between alternatives. The longest phrase is tried first, then the earliest here. */
const TABLE: [string, Rule][] = [
  // Set phrases, and upward determiners that hold a downward word
  ['not only, not just, not merely, not to mention, not least, or not, if not, no doubt, no matter, no wonder', inert],
  ['nothing but, none other than, can not help, can not wait, without doubt, without a doubt, without fail', inert],
  ['at least, no less, no fewer, not less than, not fewer than, a few, a little, if any', inert],
  ['each other, at all, after all, above all, all right, all over, all along, all but, first of all', inert],
  ['few', when(after('the|these|those|last|past|next|first|every|PRP\\$'), inert)],
  ['no', when(before('|[,.]|UH'), inert)],
  ['all', when(both(after("are|were|'re|be|been"), not(before('the|of|that|PRP\\$?'))), inert)],

  // Negation
  ['not', when(both(startsClause, before('all|every.*|each|many|much|a|one|both|even')), negatedDeterminer)],
  ['hardly, scarcely, barely', when(both(startsClause, before('any.*|a')), negatedDeterminer)],
  ['not, never, no longer, by no means, hardly, scarcely, barely, rarely, seldom, nowhere', negation],
  ['nor', polarityItem(negation)],

  // Quantifiers
  ['no, none, nobody, noone, nothing, neither, few, only a few, or fewer', negative],
  ['no more than, not more than, a maximum of', negative],
  ['at most, at the most, less than, fewer than', when(before('CD|\\$|half|an?|once|twice'), negative)],
  ['only, up to', when(isBeforeNumber, negative)],
  ['zero', when(before('NNS'), negative)],
  ['little', when(both(after('VB.?|very|with'), before('NN')), negative)],
  ['exactly, precisely, just', when(isBeforeNumber, determiner('flat', 'flat'))],
  ['all, each', when(both(after('NNP?S'), before('VB.?|MD')), floatingUniversal)],
  ['all, every, each', when(before('NN.*|JJ.?|VB[GN]|CD|DT|PRP\\$?|of|that|who|RB'), universal)],
  ['everyone, everybody, everything, the only', universal],
  ['those', when(before('who|that|which'), universal)],
  ['only', when(both(isInSubject, before('NN.*|JJ|DT|PRP\\$?')), determiner('up', 'down'))],
  ['almost all, nearly all, almost every, nearly every, the majority, a majority', proportional],
  [
    'most',
    when((site) => site.tokens[site.from].tag !== 'RBS' || isDefinite(site) || startsClause(site), proportional),
  ],
  ['the first, the last, the least', when(not(before('few|CD')), proportional)],

  // Negative-polarity items, which are universal where nothing licenses them
  ['any, anyone, anybody, anything', polarityItem(universal)],
  ['ever', when(before('VB.?'), polarityItem(negation))],

  // Conditionals. "Unless" is "if not", and so upward, as is the condition of "only if".
  ['only if, only when', inert],
  ['as if, as though, whether, if and only if', introducing('flat')],
  ['if', when((site) => isConditionalIf(site, site.from), introducing('down'))],
  ['if', introducing('flat')],
  ['whenever, wherever, everywhere, whoever, whomever, whatever, whichever', introducing('down')],
  ['every time, each time, any time', when(before('PRP\\$?|DT|NNP'), negation)],
  ['provided that, providing that, assuming that, so long as, in the event that', introducing('down')],
  ['as long as, in case', when(before('PRP|DT|EX|NNS'), introducing('down'))],
  ['when', when(both(not(after('time|day|know|knows')), isHabitual), introducing('down'))],

  // Prepositions
  ['without', introducing('down')],
  ['except, excluding, instead of, rather than, other than, apart from', introducing('flat')],

  // Verbs, adjectives and nouns
  ['deny, refuse, doubt, lack, avoid, prevent, prohibit, forbid, ban, outlaw, preclude, rule out', downwardVerb],
  ['fail, decline, neglect, forget, omit, hesitate', when(before('TO'), downwardVerb)],
  ['refrain, abstain, bar, stop, discourage, deter', when(isFromDoing, downwardVerb)],
  ['impossible, unable, incapable, unlikely, improbable, doubtful, unwilling, reluctant', downwardAdjective],
  ['false, untrue, illegal, unlawful, forbidden, devoid', downwardAdjective],
  ['hard, difficult, rare', when(before('TO|for'), negation)],
  ['lack of, absence of, ban on, prohibition of, denial of, free of, free from', introducing('down')],
  ['failure, refusal, inability', when(before('TO'), negation)],
  ['too', excess],
];

interface Operator {
  words: string[];
  rule: Rule;
}

const BY_FIRST_WORD = new Map<string, Operator[]>();
for (const [phrases, rule] of TABLE) {
  for (const words of phrases.split(', ').map((phrase) => phrase.split(' '))) {
    BY_FIRST_WORD.set(words[0], [...(BY_FIRST_WORD.get(words[0]) ?? []), { words, rule }]);
  }
}

/** "The tallest boy" is neither "the tallest child" nor "the tallest young boy". */
const SUPERLATIVE: Operator = { words: [''], rule: when(isDefinite, proportional) };

function isSpelledAt(site: Site, { words }: Operator): boolean {
  return words.every((word, i) => wordAt(site, site.from + i) === word || tokenAt(site, site.from + i)?.lemma === word);
}

/** The operators whose words start at the site's first token, in the order in which to try them. */
export function operatorsAt(site: Site): Operator[] {
  const { lemma, tag } = site.tokens[site.from];
  // By its lemma "fewer" would be "few".
  const first = tag.startsWith('VB') || lemma === 'not' || tag === 'MD' ? lemma : wordAt(site, site.from);
  const listed = (BY_FIRST_WORD.get(first) ?? []).filter((operator) => isSpelledAt(site, operator));
  listed.sort((a, b) => b.words.length - a.words.length);
  return tag === 'JJS' ? [...listed, SUPERLATIVE] : listed;
}
