import { pairs } from 'd3-array';
import { shippedModelPath } from '../../src/host/paths';
import { writeWhole } from '../../src/host/write-file';
import { buildCounts } from '../../src/language/counts/build-counts';
import { TokenStream } from '../../src/language/counts/token-stream';
import { englishTextFiles, readLines } from '../data';
import { orderBySimilarity } from './bisection';

/** What keeps the shipped index near 13 MB. */
const FLOORS = { word: 3, unit: 10 };

/** Rebuilds server/models/counts.bin. Nothing in it is random. */
export async function trainCounts(dataFolder: string): Promise<void> {
  const articles = englishTextFiles(dataFolder).flatMap(readLines);
  const { tokens, documentStarts, vocabulary } = TokenStream.of(articles, 'en');
  const words = pairs(documentStarts, (start, end) => Int32Array.from(new Set(tokens.subarray(start, end))));
  const ordered = orderBySimilarity(words, vocabulary.length).map((article) => articles[article]);
  const { bytes, summary } = buildCounts(TokenStream.of(ordered, 'en'), undefined, FLOORS);
  await writeWhole(shippedModelPath('counts.bin'), bytes, true);
  console.log(`counts.bin: ${bytes.length} bytes`, summary);
}
