import { encodeModel } from '../../src/entailment/model-file';
import { SHIPPED_MODEL } from '../../src/host/model';
import { writeWhole } from '../../src/host/write-file';
import { fitShipped, type Weighted } from './fit';
import { trainingSources, type Source } from './sources';
import { encodePairs } from '../pairs';

export function weightedPairs({ pairs, weight, ownBias }: Source): Weighted[] {
  return encodePairs(pairs).map((pair) => ({ ...pair, weight, ownBias }));
}

export async function trainShipped(dataFolder: string): Promise<void> {
  const model = fitShipped((await trainingSources(dataFolder)).flatMap(weightedPairs));
  await writeWhole(SHIPPED_MODEL, encodeModel(model), true);
}
