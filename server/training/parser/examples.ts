import { rollup } from 'd3-array';
import { wordClassOfTag } from '../../src/language/english/morphology';
import type { Vocabulary } from '../../src/language/english/vocabulary';
import { preterminals, type Tree } from '../../src/language/tree';
import { shuffled, type Random } from '../../src/support/random';
import { sentenceGenerator } from './generated';
import type { FactsByWord } from './lexicon';
import { readTrees } from './treebank';
import { asTyped, shortClauses } from './variants';

export const FOLDS = 4;

/** A tree to learn from, and the fold of the treebank that it came from. */
export interface Example {
  tree: Tree;
  fold: number;
}

export interface Treebanks {
  general: Tree[];
  biomedical: Tree[];
}

export function readTreebanks(dataFolder: string): Treebanks {
  return {
    general: [...readTrees(dataFolder, 'gold-train'), ...readTrees(dataFolder, 'silver-train')],
    biomedical: readTrees(dataFolder, 'craft-train'),
  };
}

const BIOMEDICAL_SHARE = 0.2;
const CLAUSE_SHARE = 0.15;
const GENERATED = 3500;
/** Folds are dealt in runs of sentences, so that a document's rare words mostly stay in one fold. */
const FOLD_RUN = 400;

const inFolds = (trees: readonly Tree[]): Example[] =>
  trees.map((tree, index) => ({ tree, fold: Math.floor(index / FOLD_RUN) % FOLDS }));

function functionWordsOf(trees: readonly Tree[]): Set<string> {
  const closedShares = rollup(
    trees.flatMap((tree) => preterminals(tree)),
    (leaves) => leaves.filter(({ label }) => wordClassOfTag(label) === null).length / leaves.length,
    ({ word = '' }) => word,
  );
  return new Set([...closedShares].filter(([, share]) => share > 0.2).map(([word]) => word));
}

/** Makes a function that draws one epoch: all the general trees, and a fresh sample of everything else. */
export function epochSampler(
  treebanks: Treebanks,
  facts: FactsByWord,
  vocabulary: Vocabulary,
): (random: Random) => Example[] {
  const general = inFolds(treebanks.general);
  const biomedical = inFolds(treebanks.biomedical);
  const generate = sentenceGenerator({ facts, vocabulary, functionWords: functionWordsOf(treebanks.general) });
  return (random) => {
    const sample = (examples: Example[], share: number): Example[] => examples.filter(() => random() < share);
    const typed = (examples: Example[], haste: number): Example[] =>
      examples.map(({ tree, fold }) => ({ tree: asTyped(tree, haste, random), fold }));
    const clauses = sample(general, CLAUSE_SHARE).flatMap(({ tree, fold }) =>
      shortClauses(tree, random).map((clause) => ({ tree: clause, fold })),
    );
    const generated = inFolds(Array.from({ length: GENERATED }, () => generate(random)));
    const whole = typed([...general, ...sample(biomedical, BIOMEDICAL_SHARE)], 0.07);
    return shuffled([...whole, ...typed([...clauses, ...generated], 0.3)], random);
  };
}
