import { analysePair } from '../src/alignment/analyse';
import { toExample, type Labelled } from '../src/entailment/example';
import { loadResources } from '../src/host/resources';
import { trainingLabel } from '../src/format/labels';
import { fieldValue, sidesOf } from '../src/format/pair';
import { readCorpus } from '../src/host/read-corpus';
import { seededRandom, shuffled } from '../src/support/random';
import { dataPath } from './data';

export interface LabelledPair {
  t: string;
  h: string;
  entails: boolean;
  genre?: string;
}

/** `files` are relative to data/pairs. */
export async function readLabelledPairs(dataFolder: string, ...files: string[]): Promise<LabelledPair[]> {
  const corpora = await Promise.all(files.map((file) => readCorpus(dataPath(dataFolder, 'pairs', file))));
  return corpora
    .flatMap(({ pairs }) => pairs)
    .flatMap((pair) => {
      const entails = trainingLabel(pair, new Set());
      return entails === undefined ? [] : [{ ...sidesOf(pair), entails, genre: fieldValue(pair.fields, 'genre') }];
    });
}

/** The same on every run. Without a size it is all of them, shuffled. */
export const sampleOf = <T>(items: Iterable<T>, size?: number): T[] => shuffled(items, seededRandom(1)).slice(0, size);

/** The pairs as the shipped model sees them. */
export function encodePairs(pairs: readonly LabelledPair[]): Labelled[] {
  const { resources } = loadResources();
  return pairs.map((pair) => ({ example: toExample(analysePair(pair, resources)), entails: pair.entails }));
}
