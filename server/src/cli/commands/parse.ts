import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { LINE_END } from '../../format/line';
import { loadDataFile } from '../../host/data-file';
import { shippedModelPath } from '../../host/paths';
import { formatTree, type Tree } from '../../language/tree';
import { formatCount } from '../../protocol/wording';
import { EXIT_BAD_INPUT, print, tell } from '../output';

export const parseCommand = new Command('parse')
  .description('turn each line of English on stdin into a bracketed tree')
  .option('--tokenized', 'keep the blank-separated tokens')
  .action(async ({ tokenized }: { tokenized?: boolean }) => {
    const { decodeEnglish, parseEnglish, parseTokens } = await import('../../language/english/parse');
    const { LONGEST_SIDE } = await import('../../alignment/analyse');
    const english = loadDataFile(shippedModelPath('parser.bin'), decodeEnglish);
    const treeOf = (line: string): Tree | null => {
      if (!tokenized) return parseEnglish(english, line).tree;
      const tokens = line.match(/\S+/g);
      return tokens && parseTokens(english, tokens);
    };
    let number = 0;
    for await (const line of await inputLines()) {
      number++;
      const isTooLong = line.length > LONGEST_SIDE;
      if (isTooLong) {
        tell(
          `rte: line ${number} is left empty: it has ${formatCount(line.length)} characters, and the limit is ${formatCount(LONGEST_SIDE)}`,
        );
        process.exitCode = EXIT_BAD_INPUT;
      }
      const tree = isTooLong ? null : treeOf(line);
      await print(`${tree ? formatTree(tree) : ''}\n`);
    }
  });

/** A terminal is answered line by line. A file is read whole, since it may be in any encoding. */
async function inputLines(): Promise<AsyncIterable<string> | string[]> {
  if (process.stdin.isTTY) return createInterface({ input: process.stdin });
  const { decodeText } = await import('../../exchange/decode');
  const lines = decodeText(await buffer(process.stdin)).split(LINE_END);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
