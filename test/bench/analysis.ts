import { readFileSync } from 'node:fs';
import { compareSides, readSide } from '../../server/src/alignment/analyse';
import { DEFAULT_OPTIONS, PUBLISHED_ANCHORING } from '../../server/src/alignment/options';
import { shippedModelPath } from '../../server/src/host/paths';
import { loadResources } from '../../server/src/host/resources';
import { Lexicon } from '../../server/src/language/wordnet/lexicon';
import { readLabelledPairs } from '../../server/training/pairs';
import { printTable } from '../../server/training/table';
import { cpuMilliseconds } from './cpu';

/** Times what follows parsing, without AISs, which has a benchmark of its own. */
export async function benchAnalysis(dataFolder: string): Promise<void> {
  const resources = { ...loadResources().resources, counts: undefined };
  const [warmUp, news] = [
    await readLabelledPairs(dataFolder, 'rte/rte1_dev.xml'),
    await readLabelledPairs(dataFolder, 'rte/rte3_dev.xml'),
  ];
  const [prose, otherProse] = [news, warmUp].map((pairs) => pairs.map(({ t }) => t).join(' '));
  const inputs = {
    'Warm-up: RTE-1 dev': warmUp,
    'RTE-3 dev': news,
    'Unrelated sides of 2,000 characters': [{ t: prose.slice(0, 2000), h: otherProse.slice(0, 2000) }],
    'Unrelated sides of 20,000 characters': [{ t: prose.slice(0, 20_000), h: otherProse.slice(0, 20_000) }],
    'One word 4,000 times on both sides': [{ t: 'dog '.repeat(4000), h: 'dog '.repeat(4000) }],
    'One word 4,000 times, and its hypernym': [{ t: 'pug '.repeat(4000), h: 'dog '.repeat(4000) }],
  };
  const rows = Object.entries(inputs).map(([name, pairs]) => {
    const sides = pairs.map(({ t, h }) => [
      readSide('T', t, undefined, resources),
      readSide('H', h, undefined, resources),
    ]);
    const times = [DEFAULT_OPTIONS, { ...DEFAULT_OPTIONS, anchoring: PUBLISHED_ANCHORING }].map((options) =>
      cpuMilliseconds(() => sides.forEach(([t, h]) => compareSides(t, h, resources, options))),
    );
    return [name, ...times.map((time) => (time / pairs.length).toFixed(2))];
  });
  const loading = cpuMilliseconds(() => new Lexicon(readFileSync(shippedModelPath('wordnet.bin'))));
  printTable(
    'Alignment, CPU ms a pair',
    ['Input', 'Default', 'With published anchors'],
    [...rows, ['Loading WordNet, once', loading.toFixed(0), '']],
  );
}
