import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pairs } from 'd3-array';
import { shippedModelPath } from '../../src/host/paths';
import { writeWhole } from '../../src/host/write-file';
import { buildCounts } from '../../src/language/counts/build-counts';
import { TokenStream } from '../../src/language/counts/token-stream';
import { orderBySimilarity } from './bisection';

/** What keeps the shipped index near 13 MB. */
const FLOORS = { word: 3, unit: 10 };

export function englishTextFiles(dataFolder: string): string[] {
  const folder = join(dataFolder, 'data', 'corpus');
  const names = readdirSync(folder).filter((name) => /^(enwiki|simplewiki|wikinews)-\d+\.txt\.gz$/.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** Rebuilds server/models/counts.bin. Nothing in it is random. */
export async function trainCounts(dataFolder: string): Promise<void> {
  const lines = englishTextFiles(dataFolder).flatMap((path) => gunzipSync(readFileSync(path)).toString().split('\n'));
  const articles = lines.filter((line) => line !== '');
  const { tokens, documentStarts, vocabulary } = TokenStream.of(articles, 'en');
  const words = pairs(documentStarts, (start, end) => Int32Array.from(new Set(tokens.subarray(start, end))));
  const ordered = orderBySimilarity(words, vocabulary.length).map((article) => articles[article]);
  const { bytes, summary } = buildCounts(TokenStream.of(ordered, 'en'), undefined, FLOORS);
  await writeWhole(shippedModelPath('counts.bin'), bytes, true);
  console.log(`counts.bin: ${bytes.length} bytes`, summary);
}
