// `rte analyze` and `rte check`, from start to exit.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { tabulate, timed } from './sizes';

/** With learning, every pair is compared with the labelled ones too, which would take minutes at the largest size. */
const MAX_ADAPTED = 5000;

export async function benchCommands(dataFolder: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'rte-bench-'));
  const path = join(folder, 'pairs.rte');
  const seconds = async (...args: string[]) =>
    (await timed(() => {
      const { status } = spawnSync(process.execPath, ['dist/cli.js', ...args, path], {
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      if (status !== 0) throw new Error(`rte ${args.join(' ')} exited with ${status}`);
    })) / 1000;
  try {
    await tabulate(dataFolder, async ({ text, size }) => {
      writeFileSync(path, text);
      const plain = await seconds('analyze', '--json', '--no-adapt');
      return {
        '`rte analyze --no-adapt`, s': plain.toFixed(1),
        'The same, pairs a second': (size / plain).toFixed(0),
        '`rte analyze`, s': size <= MAX_ADAPTED ? (await seconds('analyze', '--json')).toFixed(1) : '',
        '`rte check`, s': (await seconds('check')).toFixed(1),
        '`rte check --no-doubts`, s': (await seconds('check', '--no-doubts')).toFixed(1),
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
