import { loadDataFile } from '../../src/host/data-file';
import { shippedModelPath } from '../../src/host/paths';
import { decodeEnglish, parseTokens, type EnglishParser } from '../../src/language/english/parse';
import { preterminals, type Tree } from '../../src/language/tree';
import { sharedCount } from '../../src/support/multiset';
import { printTable } from '../table';
import { readTrees, wordsOf } from './treebank';
import { asTyped } from './variants';

/** As in evalb's COLLINS.prm: these words do not count in spans, and PRT is ADVP. */
const IGNORED_TAGS = new Set([',', ':', '.', '``', "''"]);

function bracketsOf(root: Tree, counts: readonly boolean[]): string[] {
  const brackets: string[] = [];
  let word = 0;
  let position = 0;
  const visit = (node: Tree): void => {
    const from = position;
    if (node.word !== undefined && counts[word++]) position++;
    node.children.forEach(visit);
    if (node.word !== undefined || position === from) return;
    brackets.push(`${node.label === 'PRT' ? 'ADVP' : node.label} ${from} ${position}`);
  };
  root.children.forEach(visit);
  return brackets;
}

/** Labelled-bracket F1 and tag accuracy, in percent. */
export function scoreTrees(golds: readonly Tree[], guesses: readonly Tree[]): { f1: number; tags: number } {
  const total = { matched: 0, brackets: 0, rightTags: 0, words: 0 };
  golds.forEach((gold, index) => {
    const tags = preterminals(gold).map(({ label }) => label);
    const counts = tags.map((tag) => !IGNORED_TAGS.has(tag));
    const wanted = bracketsOf(gold, counts);
    const guessed = bracketsOf(guesses[index], counts);
    total.brackets += wanted.length + guessed.length;
    total.matched += sharedCount(wanted, guessed);
    total.words += tags.length;
    total.rightTags += preterminals(guesses[index]).filter(({ label }, i) => label === tags[i]).length;
  });
  return { f1: (200 * total.matched) / total.brackets, tags: (100 * total.rightTags) / total.words };
}

export function scoreParser(english: EnglishParser, golds: readonly Tree[]): { f1: number; tags: number } {
  const guesses = golds.map((gold) => parseTokens(english, wordsOf(gold)));
  return scoreTrees(golds, guesses);
}

/** Prints the shipped parser's accuracy as a Markdown table. */
export function evaluateParser(dataFolder: string): void {
  const english = loadDataFile(shippedModelPath('parser.bin'), decodeEnglish);
  const gold = readTrees(dataFolder, 'gold-dev');
  const sets: [string, Tree[]][] = [
    ['gold-dev', gold],
    ['gold-dev in lower case, without full stops', gold.map((tree) => asTyped(tree, 1, () => 0))],
    ['silver-dev', readTrees(dataFolder, 'silver-dev')],
  ];
  const rows = sets.map(([name, trees]) => {
    const { f1, tags } = scoreParser(english, trees);
    return [name, String(trees.length), f1.toFixed(1), tags.toFixed(1)];
  });
  printTable('Parser accuracy', ['Trees', 'Sentences', 'Labelled-bracket F1', 'Tag accuracy, %'], rows);
}
