import { readFileSync } from 'node:fs';
import { median, range, sum } from 'd3-array';
import { shippedModelPath } from '../../server/src/host/paths';
import { decodeEnglish, parseEnglish } from '../../server/src/language/english/parse';
import { markPolarity } from '../../server/src/language/polarity/mark';
import { readTrees, wordsOf } from '../../server/training/parser/treebank';
import { cpuMilliseconds } from './cpu';

/** Times the parser from text to tokens, lemmas and tree, and on the worst inputs that a side may hold. */
export async function benchParser(dataFolder: string): Promise<void> {
  const path = shippedModelPath('parser.bin');
  const timed = (work) => median(range(5), () => cpuMilliseconds(work));
  const english = decodeEnglish(readFileSync(path));
  const texts = readTrees(dataFolder, 'gold-dev').map((tree) => wordsOf(tree).join(' '));
  const parsed = texts.map((text) => parseEnglish(english, text));
  const per25Words = (work) => (25 * timed(work)) / sum(parsed, ({ tokens }) => tokens.length);
  const side = (text) => timed(() => markPolarity(parseEnglish(english, text)));
  const rows = [
    [
      `Load the model (${(readFileSync(path).length / 1e6).toFixed(1)} MB)`,
      timed(() => decodeEnglish(readFileSync(path))),
    ],
    [
      'Tokens, tags, lemmas and tree, per 25 words',
      per25Words(() => texts.forEach((text) => parseEnglish(english, text))),
    ],
    ['Polarity, per 25 words', per25Words(() => parsed.forEach(markPolarity))],
    ['20,000 characters of prose', side(texts.join(' ').slice(0, 20_000))],
    ['One word 4,000 times', side('word '.repeat(4000))],
    ['"not" 4,000 times', side('not '.repeat(4000))],
  ];
  console.log('| Parser | CPU ms |\n| --- | ---: |');
  for (const [name, milliseconds] of rows) console.log(`| ${name} | ${Number(milliseconds.toPrecision(2))} |`);
}
