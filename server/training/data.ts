// Where things lie in the data folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const dataPath = (dataFolder: string, ...parts: string[]): string => join(dataFolder, 'data', ...parts);

/** The lines of a gzipped file, less the empty ones. */
export function readLines(path: string): string[] {
  return gunzipSync(readFileSync(path)).toString().split('\n').filter(Boolean);
}

/** Each has an article a line. */
export function englishTextFiles(dataFolder: string): string[] {
  return readdirSync(dataPath(dataFolder, 'corpus'))
    .filter((name) => /^(enwiki|simplewiki|wikinews)-\d+\.txt\.gz$/.test(name))
    .sort()
    .map((name) => dataPath(dataFolder, 'corpus', name));
}
