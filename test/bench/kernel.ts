import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { median, range } from 'd3-array';
import { compilePair } from '../../server/src/entailment/kernel/compile';
import { crossPairKernel } from '../../server/src/entailment/kernel/cross-pair';
import { Learner } from '../../server/src/entailment/learner';
import { finish } from '../../server/src/entailment/steps';
import { loadModel } from '../../server/src/host/model';
import { parseTree } from '../../server/src/language/tree';
import { encodePairs, readLabelledPairs } from '../../server/training/pairs';
import { printTable } from '../../server/training/table';
import { cpuMilliseconds } from './cpu';

/** The plain baseline takes this many times as long as SVM-light-TK. */
const BASELINE_OVER_PEER = 1.32;

const cpuMicroseconds = (work) => 1000 * cpuMilliseconds(work);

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
  printTable(
    'K_s, in CPU microseconds an evaluation',
    ['Ours', 'SVM-light-TK (baseline ÷ 1.32)', 'Times faster'],
    [[ours.toFixed(2), peer.toFixed(1), (peer / ours).toFixed(0)]],
  );
}

/** Times the learner's answer to one more label, with 2,000 labelled and 20 pairs in view. */
export async function benchLearner(dataFolder: string): Promise<void> {
  const model = loadModel();
  const pairs = encodePairs(
    await readLabelledPairs(dataFolder, 'rte/rte1_dev.xml', 'rte/rte2_dev.xml', 'rte/rte3_dev.xml'),
  );
  const learner = new Learner(model);
  const label = (count) => {
    finish(learner.learn(pairs.slice(0, count)));
    for (const { example } of pairs.slice(count - 5, count + 15)) learner.judge(example);
  };
  const cold = cpuMicroseconds(() => label(2000));
  const warm = range(2001, 2041).map((count) => cpuMicroseconds(() => label(count)));
  const refit = cpuMicroseconds(() => finish(learner.refit()));
  const milliseconds = [cold, median(warm), Math.max(...warm), refit].map((time) => Math.round(time / 1000));
  printTable(
    'Learning, in CPU milliseconds',
    ['2,000 labels at once', 'One more, median', 'One more, slowest of 40', 'Refit when idle'],
    [milliseconds.map(String)],
  );
}
