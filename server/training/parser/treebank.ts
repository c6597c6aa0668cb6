import { parseTree, preterminals, type Tree } from '../../src/language/tree';
import { dataPath, readLines } from '../data';

export function readTrees(dataFolder: string, name: string): Tree[] {
  // MASC writes a slash as "$$".
  return readLines(dataPath(dataFolder, 'treebank', `${name}.trees.gz`)).map((line) =>
    parseTree(line.replaceAll('$$', '/')),
  );
}

export const wordsOf = (tree: Tree): string[] => preterminals(tree).map(({ word = '' }) => word);
