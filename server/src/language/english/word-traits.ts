import { hashString } from '../../support/hash';
import { WORD_CLASSES } from '../text';
import { lookupForm, type Lexicon } from './lexicon';
import type { Morphology } from './morphology';

/** What the tagger and the parser see of a word, as numbers. */
export interface WordTraits {
  form: number;
  cluster: number;
  tagSet: number;
  /** The word classes and inflections that WordNet allows it. */
  readings: number;
  /** The commonest of them, and by how much. */
  likeliest: number;
  /** Its capitals, digits and signs. */
  shape: number;
  hasCapital: boolean;
  capitals: number;
  prefix: number;
  suffix1: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
  /** 0 to 2: from no verb at all to likelier a verb than anything else. */
  verbiness: number;
}

function shapeOf(word: string): string {
  const letters = word.replace(/\p{Lu}/gu, 'X').replace(/[^\P{L}X]/gu, 'x');
  return letters.replace(/\d/g, '0').replace(/(.)\1{2,}/g, '$1$1');
}

export function traitsOf(word: string, lexicon: Lexicon, morphology: Morphology): WordTraits {
  const form = lookupForm(word);
  const facts = lexicon.facts(form);
  const levels = WORD_CLASSES.flatMap((wordClass) => {
    const stem = morphology.stem(form, wordClass);
    return [facts[wordClass], stem === undefined ? 0 : lexicon.commonness(stem, wordClass)];
  });
  const [top, second] = levels.toSorted((a, b) => b - a);
  const verbLevel = Math.max(levels[2], levels[3]);
  return {
    form: hashString(form),
    cluster: facts.cluster,
    tagSet: facts.tagSet,
    readings: levels.reduce((bits, level) => bits * 2 + Math.sign(level), 0),
    likeliest: levels.indexOf(top) * 4 + Math.min(top - second, 3),
    shape: hashString(shapeOf(word)),
    hasCapital: word !== word.toLowerCase(),
    capitals: facts.capitals,
    prefix: hashString(form.slice(0, 3)),
    suffix1: hashString(form.slice(-1)),
    suffix2: hashString(form.slice(-2)),
    suffix3: hashString(form.slice(-3)),
    suffix4: hashString(form.slice(-4)),
    verbiness: verbLevel === 0 ? 0 : verbLevel < top ? 1 : 2,
  };
}
