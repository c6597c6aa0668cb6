import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { median, range } from 'd3-array';
import { compilePair } from '../../server/src/entailment/kernel/compile';
import { crossPairKernel } from '../../server/src/entailment/kernel/cross-pair';
import { parseTree } from '../../server/src/language/tree';

/** The plain baseline takes this many times as long as SVM-light-TK. */
const BASELINE_OVER_PEER = 1.32;

function cpuMicroseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** Times K_s on the oracle workload, beside the baseline in the same run. */
export async function benchKernel(dataFolder: string): Promise<void> {
  const oracles = join(dataFolder, 'oracles');
  const pairs = gunzipSync(readFileSync(join(oracles, 'kernel-workload.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ t, h }) => compilePair(parseTree(t), parseTree(h), 0.4));
  const fullMatrix = () => {
    for (const a of pairs) for (const b of pairs) crossPairKernel(a, b);
  };
  const ours = median(range(7), () => cpuMicroseconds(fullMatrix) / pairs.length ** 2);
  const baseline = spawnSync(process.execPath, [join(oracles, 'baseline-kernel.mjs')], { encoding: 'utf8' });
  const peer = JSON.parse(baseline.stdout).workload.cpuMicrosecondsPerEvaluation / BASELINE_OVER_PEER;
  console.log('| K_s, CPU µs an evaluation | Ours | SVM-light-TK (baseline ÷ 1.32) | Times faster |');
  console.log('| --- | --- | --- | --- |');
  console.log(`| 400 × 400 pairs | ${ours.toFixed(2)} | ${peer.toFixed(1)} | ${Math.round(peer / ours)} |`);
}
