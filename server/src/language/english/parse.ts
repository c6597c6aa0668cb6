import { decodeContainer, encodeContainer } from '../../support/container';
import type { ParsedText } from '../text';
import { preterminals, ROOT, type Tree } from '../tree';
import { search, type BeamShape } from './beam';
import { splitSentences } from './sentences';
import { sentenceOf } from './state-features';
import { tagWords } from './tagger';
import { tokenize, type Word } from './tokenizer';
import { toTokens } from './tokens';
import { treesOf } from './transitions';
import { Vocabulary } from './vocabulary';
import { Weights } from './weights';

export interface EnglishParser {
  vocabulary: Vocabulary;
  tagger: Weights;
  parser: Weights;
}

const FORMAT = { kind: 'parser model', version: 1 };

export function encodeEnglish({ vocabulary, tagger, parser }: EnglishParser): Uint8Array {
  const sections = { ...vocabulary.sections(), ...tagger.sections('tagger'), ...parser.sections('parser') };
  return encodeContainer(FORMAT, null, sections);
}

export function decodeEnglish(bytes: Uint8Array): EnglishParser {
  const container = decodeContainer(bytes, FORMAT);
  return {
    vocabulary: Vocabulary.read(container),
    tagger: Weights.read(container, 'tagger'),
    parser: Weights.read(container, 'parser'),
  };
}

export const BEAM: BeamShape = { width: 8, reach: 100 };

export function parseEnglish(english: EnglishParser, text: string): ParsedText {
  const words = tokenize(text);
  if (words.length === 0) return { text, tokens: [], tree: null };
  const tree = parseSentences(english, splitSentences(words));
  const tagged = preterminals(tree).map(({ label }, index) => ({ ...words[index], tag: label }));
  return { text, tokens: toTokens(tagged, english.vocabulary.morphology), tree };
}

/** One root above the sentences, none of which may be empty. */
export function parseSentences(english: EnglishParser, sentences: readonly Pick<Word, 'word'>[][]): Tree {
  const children = sentences.flatMap((sentence) => {
    const words = sentence.map(({ word }) => word);
    const traits = english.vocabulary.describe(words);
    return treesOf(search(sentenceOf(traits, tagWords(english.tagger, traits)), english.parser, BEAM), words);
  });
  return { label: ROOT, children };
}
