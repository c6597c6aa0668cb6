import type { WordClass } from '../text';
import type { Lexicon } from './lexicon';

/** Irregular forms and their lemmas, under keys such as "verb ate". */
export type Irregulars = ReadonlyMap<string, string>;

const endings = (rules: string): string[][] => rules.split(' ').map((rule) => rule.split('>'));

/** The detachment rules of WordNet's Morphy. */
const ENDINGS: Record<WordClass, string[][]> = {
  noun: endings('s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y'),
  verb: endings('s> ies>y es> ed>e ed> ied>y ing>e ing>'),
  adjective: endings('er>e er> est>e est>'),
  adverb: endings('er> est>'),
};

const CLASS_OF_TAG = new Map<string, WordClass>([
  ['NN', 'noun'],
  ['VB', 'verb'],
  ['JJ', 'adjective'],
  ['RB', 'adverb'],
]);

export const wordClassOfTag = (tag: string): WordClass | null => CLASS_OF_TAG.get(tag.slice(0, 2)) ?? null;

const INFLECTED_TAGS = new Set('NNS NNPS VBZ VBD VBN VBG JJR JJS RBR RBS'.split(' '));

const CONTRACTIONS = new Map(
  endings("n't>not 'm>be 're>be am>be are>be 've>have 'll>will ca/MD>can wo/MD>will sha/MD>shall 'd/MD>would")
    .concat(endings("'d/VBD>have 's/VBZ>be 's/PRP>us ai/VBP>be ai/VBZ>be an>a"))
    .map(([form, lemma]) => [form, lemma]),
);

export class Morphology {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly irregulars: Irregulars,
  ) {}

  /** The commonest lemma of which a lower-case word is an inflected form. */
  stem(form: string, wordClass: WordClass): string | undefined {
    let best = this.irregulars.get(`${wordClass} ${form}`);
    if (best !== undefined || form.endsWith('ss')) return best;
    let bestCommonness = 0;
    for (const [ending, replacement] of ENDINGS[wordClass]) {
      if (!form.endsWith(ending)) continue;
      const stem = form.slice(0, -ending.length) + replacement;
      const commonness = stem.length > 1 ? this.lexicon.commonness(stem, wordClass) : 0;
      if (commonness > bestCommonness) [best, bestCommonness] = [stem, commonness];
    }
    return best;
  }

  lemma(word: string, tag: string): string {
    const form = word.toLowerCase();
    const full = CONTRACTIONS.get(form) ?? CONTRACTIONS.get(`${form}/${tag}`);
    const wordClass = wordClassOfTag(tag);
    if (tag === 'NNP' || (full === undefined && wordClass === null)) return form;
    return full ?? this.openClassLemma(form, wordClass ?? 'noun', INFLECTED_TAGS.has(tag));
  }

  private openClassLemma(form: string, wordClass: WordClass, isInflected: boolean): string {
    const own = this.lexicon.commonness(form, wordClass);
    if (own > 0 && !isInflected) return form;
    const stem = this.stem(form, wordClass);
    if (stem === undefined) return own === 0 && isInflected ? form.replace(/(?<=\p{L}{2}[^s'])s$/u, '') : form;
    // "Species" is not the plural of "specie", but "found" is the past of "find".
    return wordClass !== 'verb' && own > this.lexicon.commonness(stem, wordClass) ? form : stem;
  }
}
