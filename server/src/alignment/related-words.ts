import { max, sort } from 'd3-array';
import type { Token } from '../language/text';
import type { Lexicon } from '../language/wordnet/lexicon';
import { meaningOf, type Path } from './meaning';
import type { Resources } from './resources';

export interface RelatedWords {
  broader: string[];
  narrower: string[];
}

const MOST_WORDS = 20;
const UNLIKELY_SENSE = 0.05;

/** Lemmas to offer in place of a word, the most usual first. It takes a few milliseconds. */
export function relatedWords({ word, tag, wordClass }: Token, { lexicon, parser }: Resources): RelatedWords {
  if (!lexicon || (wordClass === null && tag !== '')) return { broader: [], narrower: [] };
  const meaning = meaningOf(
    { lexicon, parser },
    { form: word.toLowerCase(), wordClass, isName: tag.startsWith('NNP') },
  );
  const likely = (path: Path): Map<number, number> =>
    new Map(
      [...meaning.reached].flatMap(([synset, paths]) => (paths[path] >= UNLIKELY_SENSE ? [[synset, paths[path]]] : [])),
    );
  const senses = likely('same');
  const hyponyms = lexicon.hyponyms(new Set(senses.keys()));
  const below = new Map(
    hyponyms.map((synset) => [synset, max(lexicon.follow(synset, 'hypernym'), (above) => senses.get(above)) ?? 0]),
  );
  const offer = (synsets: Map<number, number>): string[] =>
    usualWords(lexicon, synsets)
      .filter((lemma) => !meaning.lemmas.includes(lemma))
      .slice(0, MOST_WORDS);
  return { broader: offer(likely('parent')), narrower: offer(below) };
}

/** A word ranks high if it is often used for one of the synsets, and seldom for anything else. */
function usualWords(lexicon: Lexicon, synsets: Map<number, number>): string[] {
  const scored = lexicon.lemmas(new Set(synsets.keys())).map((lemma) => {
    const senses = lexicon.senses(lemma);
    const total = senses.reduce((all, { count }) => all + count + 1, 0);
    const merits = senses.map(({ synset, count, isName }) =>
      isName ? 0 : ((synsets.get(synset) ?? 0) * (count + 1) ** 1.5) / total,
    );
    return { lemma, merit: max(merits) ?? 0 };
  });
  return sort(
    scored.filter(({ merit }) => merit > 0),
    ({ merit }) => -merit,
  ).map(({ lemma }) => lemma);
}
