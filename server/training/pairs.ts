import { join } from 'node:path';
import { trainingLabel } from '../src/format/labels';
import { sidesOf } from '../src/format/pair';
import { readCorpus } from '../src/host/read-corpus';

export interface LabelledPair {
  t: string;
  h: string;
  entails: boolean;
}

/** `files` are relative to data/pairs. */
export async function readLabelledPairs(dataFolder: string, ...files: string[]): Promise<LabelledPair[]> {
  const corpora = await Promise.all(files.map((file) => readCorpus(join(dataFolder, 'data', 'pairs', file))));
  return corpora
    .flatMap(({ pairs }) => pairs)
    .flatMap((pair) => {
      const entails = trainingLabel(pair, new Set());
      return entails === undefined ? [] : [{ ...sidesOf(pair), entails }];
    });
}
