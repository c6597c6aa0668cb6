import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sidesOf, type Pair } from '../../server/src/format/pair';
import { readCorpus } from '../../server/src/host/read-corpus';

/** The first `count` distinct pairs of the data sets, RTE first, numbered from 1, with T, H and any `entails`. */
export async function realPairs(dataFolder: string, count: number): Promise<Pair[]> {
  const pairs = new Map<string, Pair>();
  for (const set of ['rte', 'sick', 'train', 'med']) {
    const folder = join(dataFolder, 'data', 'pairs', set);
    for (const file of readdirSync(folder).sort()) {
      for (const pair of (await readCorpus(join(folder, file))).pairs) {
        const { t, h } = sidesOf(pair);
        const fields = pair.fields.filter(({ name, quoted }) => !quoted && ['T', 'H', 'entails'].includes(name));
        if (!pairs.has(`${t}\n${h}`)) pairs.set(`${t}\n${h}`, { id: String(pairs.size + 1), fields });
        if (pairs.size === count) return [...pairs.values()];
      }
    }
  }
  throw new Error(`${dataFolder} has only ${pairs.size} distinct pairs`);
}
