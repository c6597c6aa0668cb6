import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { loadDataFile } from '../../host/data-file';
import { shippedModelPath } from '../../host/paths';
import { formatTree, type Tree } from '../../language/tree';
import { print } from '../output';

export const parseCommand = new Command('parse')
  .description('parse English: a sentence a line on stdin, a bracketed tree a line on stdout')
  .option('--tokenized', 'keep the blank-separated tokens')
  .action(async ({ tokenized }: { tokenized?: boolean }) => {
    const { decodeEnglish, parseEnglish, parseTokens } = await import('../../language/english/parse');
    const english = loadDataFile(shippedModelPath('parser.bin'), decodeEnglish);
    const treeOf = (line: string): Tree | null => {
      if (!tokenized) return parseEnglish(english, line).tree;
      const tokens = line.match(/\S+/g);
      return tokens && parseTokens(english, tokens);
    };
    for await (const line of await inputLines()) {
      const tree = treeOf(line);
      await print(`${tree ? formatTree(tree) : ''}\n`);
    }
  });

/** A terminal is answered line by line. A file is read whole, since it may be in any encoding. */
async function inputLines(): Promise<AsyncIterable<string> | string[]> {
  if (process.stdin.isTTY) return createInterface({ input: process.stdin });
  const { decodeText } = await import('../../exchange/decode');
  const lines = decodeText(await buffer(process.stdin)).split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
