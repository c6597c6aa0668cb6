import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseTree, preterminals, type Tree } from '../../src/language/tree';

export function readLines(path: string): string[] {
  return gunzipSync(readFileSync(path)).toString().split('\n').filter(Boolean);
}

export function readTrees(dataFolder: string, name: string): Tree[] {
  // MASC writes a slash as "$$".
  return readLines(join(dataFolder, 'data', 'treebank', `${name}.trees.gz`)).map((line) =>
    parseTree(line.replaceAll('$$', '/')),
  );
}

export const wordsOf = (tree: Tree): string[] => preterminals(tree).map(({ word = '' }) => word);
