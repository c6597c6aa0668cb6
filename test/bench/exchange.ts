import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sidesOf } from '../../server/src/format/pair';
import { writeRte } from '../../server/src/format/writer';
import { packagePath } from '../../server/src/host/paths';
import { readCorpus } from '../../server/src/host/read-corpus';
import { EXTENSIONS, FORMAT_NAMES } from '../../server/src/protocol/team';

const SIZES = [50_000, 200_000];
const SOURCES = ['protocols_base.tsv.gz', 'protocols_edit_other.tsv.gz', 'snli_dev.tsv.gz', 'snli_test.tsv.gz'];

/** Real pairs, numbered so that they are distinct, with a label and a field of plain data. */
export async function writeCorpus(dataFolder: string, size: number, path: string) {
  const corpora = await Promise.all(
    SOURCES.map((name) => readCorpus(join(dataFolder, 'data', 'pairs', 'train', name))),
  );
  const real = corpora.flatMap(({ pairs }) => pairs);
  const pairs = Array.from({ length: size }, (_, i) => {
    const pair = real[i % real.length];
    const fields = [
      { name: 'T', value: `${sidesOf(pair).t} (${i})` },
      ...pair.fields.slice(1),
      { name: 'genre', value: 'mixed' },
    ];
    return { id: `pair-${i}`, fields };
  });
  writeFileSync(path, writeRte({ settings: [], pairs }));
}

/** Seconds for each job through the command line, start-up and writing included. */
async function timesAt(dataFolder: string, size: number, cwd: string) {
  const times = new Map<string, number>();
  const time = (job: string, line: string) => {
    const start = performance.now();
    execFileSync(process.execPath, [packagePath('dist', 'cli.js'), ...line.split(' ')], { cwd, stdio: 'pipe' });
    times.set(job, (performance.now() - start) / 1000);
  };
  await writeCorpus(dataFolder, size, join(cwd, 'c.rte'));
  for (const format of FORMAT_NAMES) {
    time(`export ${format}`, `export c.rte --to ${format} -o out.${EXTENSIONS[format]} --force`);
    time(`import ${format}`, `import out.${EXTENSIONS[format]} -o back.rte --force`);
  }
  time('split in two', 'split c.rte --annotators ana,bo --force');
  for (const copy of ['c.1.ana.rte', 'c.1.bo.rte'].map((name) => join(cwd, name))) {
    writeFileSync(
      copy,
      readFileSync(copy, 'utf8').replace(/^H: (A)?.*/gm, (h, a) => `${h}\nentails: ${a ? 'yes' : 'no'}`),
    );
  }
  time('merge the corpus and both copies', 'merge c.rte c.1.ana.rte c.1.bo.rte -o c.rte --force');
  time('agree', 'agree c.rte');
  time('release', 'release c.rte --force');
  return times;
}

export async function benchExchange(dataFolder: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'rte-bench-'));
  try {
    const [small, large] = [await timesAt(dataFolder, SIZES[0], folder), await timesAt(dataFolder, SIZES[1], folder)];
    console.log('| Seconds | 50,000 pairs | 200,000 pairs | Ratio |\n| --- | --- | --- | --- |');
    for (const [job, seconds] of small) {
      console.log(
        `| ${job} | ${seconds.toFixed(1)} | ${large.get(job).toFixed(1)} | ${(large.get(job) / seconds).toFixed(1)} |`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
