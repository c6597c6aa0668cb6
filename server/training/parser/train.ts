import { range } from 'd3-array';
import { shippedModelPath } from '../../src/host/paths';
import { writeWhole } from '../../src/host/write-file';
import { Lexicon } from '../../src/language/english/lexicon';
import { encodeEnglish, type EnglishParser } from '../../src/language/english/parse';
import { sentenceOf, type Sentence } from '../../src/language/english/state-features';
import { tagWords } from '../../src/language/english/tagger';
import { Vocabulary } from '../../src/language/english/vocabulary';
import type { Weights } from '../../src/language/english/weights';
import type { Tree } from '../../src/language/tree';
import { seededRandom, type Random } from '../../src/support/random';
import { readDatabase, WORDNET_FOLDER } from '../wordnet/database';
import { readPlainText } from './corpus';
import { epochSampler, FOLDS, readTreebanks, type Example } from './examples';
import { inferGrammar } from './grammar';
import { gatherFacts, irregularsOf } from './lexicon';
import { learnSentence } from './parser';
import { compact, heaviest, Perceptron, type Row } from './perceptron';
import { trainTagger } from './tagger';
import { wordsOf } from './treebank';

type EpochSampler = (random: Random) => Example[];

const TAGGER_EPOCHS = 4;
const PARSER_EPOCHS = 20;
/** After this epoch the parser keeps only the features that will ship. */
const PRUNING_EPOCH = 8;
const KEPT_FEATURES = 450_000;
const SMALLEST_WEIGHT = 1;

/** Rebuilds server/models/parser.bin. */
export async function trainParser(dataFolder: string): Promise<void> {
  const treebanks = readTreebanks(dataFolder);
  const wordnet = readDatabase(WORDNET_FOLDER);
  const facts = gatherFacts(readPlainText(dataFolder), wordnet, treebanks.general);
  const vocabulary = new Vocabulary(Lexicon.of(facts), irregularsOf(wordnet));
  const drawEpoch = epochSampler(treebanks, facts, vocabulary);
  const tagger = taggerWithout(null, drawEpoch, vocabulary);
  const english = { vocabulary, tagger, ...learnToParse(drawEpoch, vocabulary) };
  await writeWhole(shippedModelPath('parser.bin'), encodeEnglish(english), true);
}

function taggerWithout(heldOut: number | null, drawEpoch: EpochSampler, vocabulary: Vocabulary): Weights {
  const random = seededRandom(1);
  function* trees(): Generator<Tree> {
    for (let epoch = 0; epoch < TAGGER_EPOCHS; epoch++) {
      for (const { tree, fold } of drawEpoch(random)) if (fold !== heldOut) yield tree;
    }
  }
  return trainTagger(trees(), vocabulary, random);
}

function learnToParse(drawEpoch: EpochSampler, vocabulary: Vocabulary): Pick<EnglishParser, 'grammar' | 'parser'> {
  // Each tree is tagged by a tagger that never saw it, so that the parser learns from realistic mistakes.
  const taggers = range(FOLDS).map((fold) => taggerWithout(fold, drawEpoch, vocabulary));
  const random = seededRandom(2);
  function* taggedEpoch(): Generator<{ tree: Tree; sentence: Sentence }> {
    for (const { tree, fold } of drawEpoch(random)) {
      const words = vocabulary.describe(wordsOf(tree));
      yield { tree, sentence: sentenceOf(words, tagWords(taggers[fold], words)) };
    }
  }
  const grammar = inferGrammar(taggedEpoch());
  const perceptron = new Perceptron({ maxFeatures: 6_000_000, admission: 0.12, dropout: 0.1 }, random);
  const heaviestRows = (): Row[] => heaviest(perceptron.averaged(SMALLEST_WEIGHT), KEPT_FEATURES);
  for (let epoch = 1; epoch <= PARSER_EPOCHS; epoch++) {
    console.error(`parser: epoch ${epoch} of ${PARSER_EPOCHS}`);
    for (const { tree, sentence } of taggedEpoch()) learnSentence(perceptron, grammar, sentence, tree);
    if (epoch === PRUNING_EPOCH) perceptron.restrictTo(heaviestRows());
  }
  return { grammar, parser: compact(heaviestRows()) };
}
