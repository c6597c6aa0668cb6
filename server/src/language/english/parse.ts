import { decodeContainer, encodeContainer } from '../../support/container';
import type { ParsedText } from '../text';
import { preterminals, ROOT, type Tree } from '../tree';
import { Beam, type BeamShape } from './beam';
import { Grammar } from './grammar';
import { inPieces, splitSentences } from './sentences';
import { sentenceOf } from './state-features';
import { tagWords } from './tagger';
import { escapeBrackets, treebankSpelling } from './spelling';
import { tokenize } from './tokenizer';
import { toTokens } from './tokens';
import { treesOf } from './transitions';
import { Vocabulary } from './vocabulary';
import { Weights } from './weights';

export interface EnglishParser {
  vocabulary: Vocabulary;
  tagger: Weights;
  grammar: Grammar;
  parser: Weights;
}

const FORMAT = { kind: 'parser model', version: 1 };

export function encodeEnglish({ vocabulary, tagger, grammar, parser }: EnglishParser): Uint8Array {
  const sections = {
    ...vocabulary.sections(),
    ...tagger.sections('tagger'),
    ...grammar.sections(),
    ...parser.sections('parser'),
  };
  return encodeContainer(FORMAT, null, sections);
}

export function decodeEnglish(bytes: Uint8Array): EnglishParser {
  const container = decodeContainer(bytes, FORMAT);
  return {
    vocabulary: Vocabulary.read(container),
    tagger: Weights.read(container, 'tagger'),
    grammar: Grammar.read(container),
    parser: Weights.read(container, 'parser'),
  };
}

const BEAM: BeamShape = { width: 6, reach: 130 };

/** One root above the text's sentences. A text without words has no tree. */
export function parseEnglish(english: EnglishParser, text: string): ParsedText {
  const words = tokenize(text);
  if (words.length === 0) return { text, tokens: [], tree: null };
  const sentences = splitSentences(words).map((sentence) => sentence.map(({ word }) => word));
  const tree = { label: ROOT, children: sentences.flatMap((sentence) => parseSentence(english, sentence)) };
  const tagged = preterminals(tree).map(({ label }, index) => ({ ...words[index], tag: label }));
  return { text, tokens: toTokens(tagged, english.vocabulary.morphology), tree };
}

/** Parses one sentence of at least one token, and keeps its tokens as they are, round brackets apart. */
export function parseTokens(english: EnglishParser, tokens: readonly string[]): Tree {
  const tree = { label: ROOT, children: parseSentence(english, tokens.map(treebankSpelling)) };
  preterminals(tree).forEach((leaf, index) => (leaf.word = escapeBrackets(tokens[index])));
  return tree;
}

function parseSentence({ vocabulary, tagger, grammar, parser }: EnglishParser, sentence: readonly string[]): Tree[] {
  return inPieces(sentence).flatMap((words) => {
    const traits = vocabulary.describe(words);
    const beam = new Beam(sentenceOf(traits, tagWords(tagger, traits)), parser, grammar, BEAM);
    return treesOf(beam.finish(), words);
  });
}
