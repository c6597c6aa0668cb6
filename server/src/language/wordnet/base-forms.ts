import type { WordClass } from '../text';
import type { Lexicon } from './lexicon';

const endings = (rules: string): string[][] => rules.split(' ').map((rule) => rule.split('>'));

/** The rules of detachment of morphy(7WN). */
const ENDINGS: Record<WordClass, string[][]> = {
  noun: endings('s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y'),
  verb: endings('s> ies>y es> ed>e ed> ing>e ing>'),
  adjective: endings('er> est> er>e est>e'),
  adverb: [],
};

/** The lemmas of one class that a lower-case form may stand for, itself included. */
export function baseForms(lexicon: Lexicon, form: string, wordClass: WordClass): string[] {
  const isLemma = (lemma: string): boolean => lexicon.senses(lemma).some((sense) => sense.wordClass === wordClass);
  const irregular = lexicon
    .linksOf(form)
    .filter((link) => link.kind === 'base' && link.to === wordClass)
    .map((link) => link.lemma);
  // Only the first rule that fits counts, or "riding" would be a form of "rid" too.
  const regular = ENDINGS[wordClass]
    .filter(([ending]) => form.endsWith(ending) && form.length > ending.length + 1 && !form.endsWith('ss'))
    .map(([ending, base]) => form.slice(0, -ending.length) + base)
    .filter(isLemma)
    .slice(0, 1);
  return [...new Set([form, ...(irregular.length > 0 ? irregular : regular)])].filter(isLemma);
}
