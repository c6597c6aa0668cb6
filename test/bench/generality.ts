import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_GENERALITY } from '../../server/src/generality/options';
import { scoreGenerality } from '../../server/src/generality/score-generality';
import { loadDataFile } from '../../server/src/host/data-file';
import { packagePath, shippedModelPath } from '../../server/src/host/paths';
import { decodeCounts } from '../../server/src/language/counts/count-index';
import { englishTextFiles } from '../../server/training/data';
import { readLabelledPairs } from '../../server/training/pairs';
import { printTable } from '../../server/training/table';
import { cpuMilliseconds } from './cpu';

/** Makes a Node process print what it used as it ends. */
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function timeScoring(pairs) {
  const load = () => loadDataFile(shippedModelPath('counts.bin'), decodeCounts);
  const variants = {
    'Tuned AISs': {},
    'AISs as published, all words': { rule: 'published', preprocessing: 'all-words' },
    'AISs as published, multiword units': { rule: 'published', preprocessing: 'multiword-units' },
    'AIS as published, all words': { rule: 'published', preprocessing: 'all-words', similarity: 'ais' },
  };
  const loading = ['Loading the shipped index, once', cpuMilliseconds(load).toFixed(0)];
  const rows = Object.entries(variants).map(([name, variant]) => {
    const [counts, options] = [load(), { ...DEFAULT_GENERALITY, ...variant }];
    const total = cpuMilliseconds(() => pairs.forEach(({ t, h }) => scoreGenerality(t, h, counts, options)));
    return [name, (total / pairs.length).toFixed(2)];
  });
  printTable('Generality on RTE-3 dev, from empty caches', ['Variant', 'CPU ms a pair'], [...rows, loading]);
}

function timeIndexing(texts: string[], output: string) {
  const command = [packagePath('dist', 'cli.js'), 'index', ...texts, '-o', output, '--force', '--json'];
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr);
  const figures = [JSON.parse(run.stdout).words / 1e6, seconds, (userCPUTime + systemCPUTime) / 1e6];
  return [...figures, maxRSS / 1000, statSync(output).size / 1e6].map((figure) => figure.toFixed(1));
}

/** Times AISs on RTE pairs, and `rte index` on a sixth, a half and all of the English text. */
export async function benchGenerality(dataFolder: string): Promise<void> {
  timeScoring(await readLabelledPairs(dataFolder, 'rte/rte3_dev.xml'));
  const texts = englishTextFiles(dataFolder);
  const folder = mkdtempSync(join(tmpdir(), 'rte-bench-'));
  try {
    const rows = [1, 3, texts.length].map((count) => timeIndexing(texts.slice(0, count), join(folder, 'counts.bin')));
    printTable('rte index', ['Million words', 'Seconds', 'CPU seconds', 'Peak memory, MB', 'Index, MB'], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
