import {
  after,
  before,
  being,
  determiner,
  downwardAdjective,
  downwardVerb,
  excess,
  floatingUniversal,
  inert,
  introducing,
  isHabitual,
  negatedDeterminer,
  negation,
  polarityItem,
  when,
  type Rule,
} from './rules';
import { isConditionalIf, wordAt, type Site } from './scope';

const universal = determiner('down', 'up');
const negative = determiner('down', 'down');
const exact = determiner('flat', 'flat');
const proportional = determiner('flat', 'up');

const isBeforeAmount = before('CD|\\$|half|an?|once|twice');
const isBeforeNumber = before('CD|\\$');
const isBeforeNoun = before('NN.*|JJ.?|VB[GN]|CD|DT|PRP\\$?|of|that|who|RB');
const startsClause = after('|,|:|CC|IN|``|WRB');
const opensSubject = (site: Site): boolean =>
  startsClause(site) ||
  (site.leaves[site.from].parent?.parent?.label === 'S' && site.leaves[site.from].parent?.label === 'NP');

/** Words or lemmas, with commas between alternatives. The longest phrase is tried first, then the earliest here. */
const TABLE: [string, Rule][] = [
  // Set phrases, and upward determiners that hold a downward word
  ['not only, not just, not merely, not to mention, not least, or not, if not, no doubt, no matter, no wonder', inert],
  ['nothing but, none other than, can not help, can not wait, without doubt, without a doubt, without fail', inert],
  ['at least, no less than, no fewer than, not less than, not fewer than, a few, a little, if any', inert],
  ['each other, at all, after all, above all, all right, all over, all along, all but, first of all', inert],
  ['few', when(after('the|these|those|last|past|next|first|every|PRP\\$'), inert)],
  ['no', when(before('|[,.]|UH'), inert)],

  // Negation
  [
    'not',
    when((site) => before('all|every.*|each|many|much|a|one|both|even')(site) && startsClause(site), negatedDeterminer),
  ],
  ['hardly, scarcely, barely', when((site) => before('any.*|a')(site) && startsClause(site), negatedDeterminer)],
  ['not, never, no longer, by no means, hardly, scarcely, barely, rarely, seldom, nowhere', negation],
  ['nor', polarityItem(negation)],

  // Quantifiers
  ['no, none, nobody, noone, nothing, neither, few, zero', negative],
  [
    'at most, at the most, less than, fewer than, no more than, not more than, a maximum of',
    when(isBeforeAmount, negative),
  ],
  ['only, up to', when(isBeforeNumber, negative)],
  ['only a few, or fewer', negative],
  ['little', when((site) => after('VB.?|very|with')(site) && before('NN')(site), negative)],
  ['exactly, precisely, just', when(isBeforeNumber, exact)],
  ['all, each', when((site) => after('NNP?S')(site) && before('VB.?|MD')(site), floatingUniversal)],
  ['almost all, nearly all, almost every, nearly every, the majority, a majority', proportional],
  ['all, every, each', when(isBeforeNoun, universal)],
  ['everyone, everybody, everything', universal],
  ['the only', universal],
  ['those', when(before('who|that|which'), universal)],
  ['only', when((site) => opensSubject(site) && before('NN.*|JJ|DT|PRP\\$?')(site), determiner('up', 'down'))],
  ['most', when((site) => !being('RBS')(site) || after('the|PRP\\$|POS')(site), proportional)],
  ['the first, the last, the least', when((site) => !before('few|CD')(site), proportional)],

  // Negative-polarity items, which are universal where nothing licenses them
  ['any, anyone, anybody, anything', polarityItem(universal)],
  ['ever', when(before('VB.?'), polarityItem(negation))],

  // Conditionals. "Unless" is "if not", and so upward, as is the condition of "only if".
  ['only if, only when', inert],
  ['as if, as though, whether, if and only if', introducing('flat')],
  ['if', when((site) => isConditionalIf(site, site.from), introducing('down'))],
  ['if', introducing('flat')],
  ['whenever, wherever, everywhere, whoever, whomever, whatever, whichever', introducing('down')],
  ['provided that, providing that, assuming that, so long as, in the event that', introducing('down')],
  ['as long as, in case', when(before('PRP|DT|EX|NNS'), introducing('down'))],
  ['when', when((site) => isHabitual(site) && !after('NN|know|knows')(site), introducing('down'))],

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

const FROM_REACH = 6;

/** "Stop him from leaving". */
function isFromDoing(site: Site): boolean {
  const near = site.tokens.slice(site.to, Math.min(site.to + FROM_REACH, site.sentence.to));
  return near.some(({ word }, i) => word === 'from' && near[i + 1]?.tag === 'VBG');
}

export interface Operator {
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
const SUPERLATIVE: Operator = { words: [''], rule: when(after('the|PRP\\$|POS'), proportional) };

/** The operators whose words start at the site's first token, in the order in which to try them. */
export function operatorsAt(site: Site): Operator[] {
  const { tokens, from } = site;
  const forms = new Set([wordAt(site, from), tokens[from].lemma]);
  const listed = [...forms]
    .flatMap((form) => BY_FIRST_WORD.get(form) ?? [])
    .filter(({ words }) =>
      words.every(
        (word, i) => i === 0 || wordAt(site, from + i) === word || (word === 'not' && wordAt(site, from + i) === "n't"),
      ),
    )
    .sort((a, b) => b.words.length - a.words.length);
  return tokens[from].tag === 'JJS' ? [...listed, SUPERLATIVE] : listed;
}
