import { sum } from 'd3-array';
import { parseEnglish, type EnglishParser } from '../../src/language/english/parse';
import type { Token } from '../../src/language/text';
import type { Lexicon } from '../../src/language/wordnet/lexicon';
import { shuffled, type Random } from '../../src/support/random';
import type { DirectedPair } from './pair-sets';

/** The tags whose words can be swapped, with a regular ending for the new word. */
const INFLECTIONS = new Map<string, (lemma: string) => string>([
  ['NN', (lemma) => lemma],
  ['NNS', (lemma) => lemma.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|x|ch|sh)$/, 'e') + 's'],
  ['VB', (lemma) => lemma],
  ['VBP', (lemma) => lemma],
  ['VBG', (lemma) => lemma.replace(/^\S+/, (verb) => verb.replace(/(?<=..[^e])e$/, '') + 'ing')],
]);

/** Swaps one noun or verb for a hypernym or a hyponym of a sense that is drawn by its frequency. */
export function withSwappedWord(text: string, parser: EnglishParser, lexicon: Lexicon, random: Random): DirectedPair[] {
  const [token] = shuffled(
    parseEnglish(parser, text).tokens.filter(({ tag, wordClass }) => wordClass && INFLECTIONS.has(tag)),
    random,
  );
  const synset = token && drawSense(lexicon, token, random);
  if (synset === undefined) return [];
  const isUp = random() < 0.5;
  const related = new Set(isUp ? lexicon.follow(synset, 'hypernym') : lexicon.hyponyms(new Set([synset])));
  const usable = lexicon
    .lemmas(related)
    .filter(
      (lemma) =>
        lemma !== token.lemma && lexicon.senses(lemma).some((sense) => related.has(sense.synset) && !sense.isName),
    );
  const [lemma] = shuffled(usable, random);
  if (lemma === undefined) return [];
  const swapped = text.slice(0, token.start) + INFLECTIONS.get(token.tag)!(lemma) + text.slice(token.end);
  return [isUp ? { t: text, h: swapped } : { t: swapped, h: text }];
}

function drawSense(lexicon: Lexicon, { lemma, wordClass }: Token, random: Random): number | undefined {
  const senses = lexicon.senses(lemma).filter((sense) => sense.wordClass === wordClass);
  let draw = random() * sum(senses, ({ count }) => count);
  return senses.find(({ count }) => (draw -= count) <= 0)?.synset;
}
