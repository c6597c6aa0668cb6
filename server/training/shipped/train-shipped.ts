import { analysePair } from '../../src/alignment/analyse';
import { toExample } from '../../src/entailment/example';
import { encodeModel } from '../../src/entailment/model-file';
import { SHIPPED_MODEL } from '../../src/host/model';
import { loadResources } from '../../src/host/resources';
import { writeWhole } from '../../src/host/write-file';
import type { LabelledPair } from '../pairs';
import { fitShipped, type Weighted } from './fit';
import { trainingSources } from './sources';

export function encodePairs(pairs: readonly LabelledPair[], weight = 1): Weighted[] {
  const { resources } = loadResources();
  return pairs.map((pair) => ({ example: toExample(analysePair(pair, resources)), entails: pair.entails, weight }));
}

export async function trainShipped(dataFolder: string): Promise<void> {
  const sources = await trainingSources(dataFolder);
  const model = fitShipped(sources.flatMap(({ pairs, weight }) => encodePairs(pairs, weight)));
  await writeWhole(SHIPPED_MODEL, encodeModel(model), true);
}
