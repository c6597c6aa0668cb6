// Plain sentences from a small grammar, with WordNet's words. The treebank has few that are this short, few in the
// present tense with a noun for subject, and few quantifiers.
import { bisect, cumsum } from 'd3-array';
import type { Vocabulary } from '../../src/language/english/vocabulary';
import type { WordClass } from '../../src/language/text';
import { parseTree, type Tree } from '../../src/language/tree';
import { capitalised } from '../../src/protocol/wording';
import { pick, type Random } from '../../src/support/random';
import type { FactsByWord } from './lexicon';
import { asSentence } from './variants';

/** `<name>` stands for one of that rule's choices, and `<NN>` for a word with that tag. */
const GRAMMAR = new Map(
  Object.entries({
    sentence: `<clause> | <clause> | <clause> | <clause> | <clause> | <clause> | <clause> | <clause> | <clause>
      | (S (NP (NP <one>) (SBAR <wh> (S <does>))) <does>) | (S (NP (NP <many>) (SBAR <wh> (S <do>))) <do>)
      | (S (NP (NP <anyone>) (SBAR (WHNP (WP who)) (S <does>))) <does>) | (S (NP (NP <many>) <whom>) <do>)
      | (S (NP (NP <people>) (SBAR (WHNP (WP who)) (S <do>))) <do>) | (S (NP <one>) (VP <VBD> (NP (NP <one>) <whom>)))
      | (S (NP (NP <one>) <ing>) <does>) | (S (NP (NP <one>) <pp>) <does>) | (S (NP (NP <many>) <pp>) <do>)
      | (S (NP (NP <one>) (CC and) (NP <one>)) <do>) | (S (NP (EX there)) (VP (VBZ is) (NP (NP <det> <NN>) <ing>)))
      | (S (SBAR (IN if) <clause>) (, ,) (NP <many>) <do>) | (S (NP <many>) <do>) | (S (NP <NNS>) <do>)
      | (S (NP <many>) (ADVP (RB never)) (VP <VBP> <rest>)) | (S (NP <anyone>) (ADVP (RB ever)) (VP <VBZ> <rest>))
      | (NP (NP <det> <NN>) <ing>) | (NP (NP <count> <NNS>) <ing>)`,
    clause: `(S (NP <one>) <does>) | (S (NP <one>) <does>) | (S (NP <many>) <do>) | (S (NP <many>) <do>)
      | (S (NP <anyone>) <does>) | (S (NP <NNS>) (VP <VBP> <rest>))`,
    anyone: '(NN nobody) | (NN someone) | (NN everyone) | (DT no) (NN one) | (NN anyone) | <NN> | <NNP> | <NNP>',
    people: '(DT those) | (NNS people) | <dets> (NNS people) | <dets> <NNS>',
    whom: '(SBAR <wh> (S (NP <one>) (VP <VBZ>))) | (SBAR <wh> (S (NP <pronoun>) (VP <VBD>)))',
    pronoun: '(PRP he) | (PRP she) | (PRP we) | (PRP they)',
    wh: '(WHNP (WP who)) | (WHNP (WDT that)) | (WHNP (WDT which))',
    det: '(DT the) | (DT the) | (DT the) | (DT a) | (DT a) | (DT a) | (DT every) | (DT no) | (DT some) | (DT each)',
    count: '(CD two) | (CD three) | (CD five) | (CD ten)',
    dets: `(DT the) | (DT the) | (DT all) | (DT some) | (DT no) | (JJ few) | (JJ many) | (JJS most) | (JJ several) | <count>
      | (DT a) (JJ few) | (RB not) (DT all) | (QP <bound> <count>) | (QP <bound> <count>) | (DT both)`,
    bound: '(RB at) (RBS most) | (RB at) (RBS least) | (JJR less) (IN than) | (JJR more) (IN than) | (RB exactly)',
    one: '<det> <NN> | <det> <NN> | <det> <NN> | <det> <NN> | <det> <JJ> <NN> | <det> <JJ> <NN> | <det> <NN> <NN>',
    many: '<dets> <NNS> | <dets> <NNS> | <dets> <NNS> | <NNS> | <JJ> <NNS> | <dets> <JJ> <NNS> | <dets> <NN> <NNS>',
    object: '(NP (DT the) <NN>) | (NP (DT a) <NN>) | (NP <one>) | (NP <many>) | (NP <NNS>) | (NP <NN>) | <rareObject>',
    rareObject: `(NP (DT any) <NNS>) | (NP (DT any) <JJ> <NN>) | (NP <NNS> <and> <NNS>) | (NP <JJ> <NN>)
      | (NP (NP <det> <NN>) <and> (NP <det> <NN>)) | (NP (PRP$ his) <NN>) | (NP (PRP$ their) <NNS>)`,
    and: '(CC and) | (CC or)',
    pp: '(PP <preposition> <object>)',
    preposition: '(IN in) | (IN in) | (IN on) | (IN with) | (IN at) | (IN near) | (IN into) | (IN from) | (IN through)',
    rest: ' |  | <object> | <object> | <object> | <object> | <pp> | <object> <pp> | (ADVP <RB>)',
    ing: '(VP <VBG> <rest>)',
    not: ' |  |  | (RB not)',
    negated: "(RB not) (VP <VB> <rest>) | (RB n't) (VP <VB> <rest>)",
    does: `(VP <VBZ> <rest>) | (VP <VBZ> <rest>) | (VP <VBZ> <rest>) | (VP <VBZ> <rest>) | (VP (VBZ is) <not> <ing>)
      | (VP (VBZ does) <negated>) | <did> | <did> | (VP (VBZ is) (VP (VBG being) (VP <VBN> (PP (IN by) <object>))))
      | (VP (VP <VBZ> <rest>) (CC and) (VP <VBZ> <object>)) | (VP (VBZ is) <not> (ADJP <JJ>))`,
    do: `(VP <VBP> <rest>) | (VP <VBP> <rest>) | (VP <VBP> <rest>) | (VP <VBP> <rest>) | (VP (VBP are) <not> <ing>)
      | (VP (VBP do) <negated>) | <did> | <did> | (VP (VBP are) <not> (NP <NNS>))`,
    did: '(VP <VBD> <rest>) | (VP <VBD> <rest>) | (VP <VBD> <rest>) | (VP (VBD did) <negated>)',
  }).map(([name, choices]) => [name, choices.split('|')]),
);

/** Each open tag's class, and the ending of its inflected forms. */
const OPEN_TAGS: [string, WordClass, RegExp?][] = [
  ['NN', 'noun'],
  ['NNS', 'noun', /(s|men)$/],
  ['VB', 'verb'],
  ['VBP', 'verb'],
  ['VBZ', 'verb', /s$/],
  ['VBG', 'verb', /ing$/],
  ['VBD', 'verb', /ed$/],
  ['VBN', 'verb', /ed$/],
  ['JJ', 'adjective'],
  ['RB', 'adverb'],
];

export interface WordSources {
  facts: FactsByWord;
  vocabulary: Vocabulary;
  /** Words that the treebank mostly has in a closed class. */
  functionWords: ReadonlySet<string>;
}

/** How often a form should fill a slot: more for a common lemma, less where another class is commoner. */
function fitness(form: string, wordClass: WordClass, ending: RegExp | undefined, vocabulary: Vocabulary): number {
  const { lexicon, morphology } = vocabulary;
  const stem = morphology.stem(form, wordClass);
  const isInflected = stem !== undefined || morphology.stem(form, 'verb') !== undefined;
  if (ending ? stem === undefined || !ending.test(form) : isInflected) return 0;
  const facts = lexicon.facts(stem ?? form);
  const level = facts[wordClass];
  const behind = Math.max(facts.noun, facts.verb, facts.adjective, facts.adverb) - level;
  const isOdd = (wordClass === 'adverb' && !form.endsWith('ly')) || /^(be|have|do)$/.test(stem ?? form);
  return level === 0 || isOdd ? 0 : 2.2 ** level / 2 ** behind;
}

function wordPickers({ facts, vocabulary, functionWords }: WordSources): Map<string, (random: Random) => string> {
  const known = [...facts].filter(([form, { cluster }]) => cluster && /^[a-z]{3,}$/.test(form));
  const common = known
    .filter(([form, { capitals }]) => capitals !== 3 && !functionWords.has(form))
    .map(([form]) => form);
  const names = known.filter(([, { capitals, tagSet }]) => capitals === 3 && tagSet).map(([form]) => form);
  const pickers = new Map<string, (random: Random) => string>();
  for (const [tag, wordClass, ending] of OPEN_TAGS) {
    const totals = cumsum(common, (form: string) => fitness(form, wordClass, ending, vocabulary));
    pickers.set(tag, (random) => common[bisect(totals, random() * totals[totals.length - 1])]);
  }
  return pickers.set('NNP', (random) => capitalised(pick(names, random)));
}

export function sentenceGenerator(sources: WordSources): (random: Random) => Tree {
  const pickers = wordPickers(sources);
  const expand = (text: string, random: Random): string =>
    text.replace(/<(\w+)>/g, (_, name: string) => {
      const choices = GRAMMAR.get(name);
      return choices ? expand(pick(choices, random), random) : `(${name} ${pickers.get(name)?.(random)})`;
    });
  return (random) => asSentence(parseTree(expand('<sentence>', random)));
}
