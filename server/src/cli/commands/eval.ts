import { Command } from 'commander';
import { InputError } from '../../support/errors';
import { addResourceOptions } from '../kernel-options';
import type { ResourceFlags } from '../language';
import { print, tell } from '../output';

interface Flags extends ResourceFlags {
  model?: string;
  json?: boolean;
}

export const evalCommand = addResourceOptions(
  new Command('eval')
    .description('score a model against the "entails" labels of a file, beside baselines; it never learns from them')
    .argument('<file>', 'pairs in any importable format')
    .option('--model <file>', "a model from `rte train`, if not the file's own setting or the shipped one")
    .option('--json', 'print JSON'),
).action(evaluateFile);

async function evaluateFile(file: string, flags: Flags): Promise<void> {
  const { labelledPairs, onAllCores, readPairs, requireResources } = await import('../examples');
  const { loadModel } = await import('../../host/model');
  const { withPool } = await import('../../host/batch');
  const { evaluationReport, formatEvaluation } = await import('../../corpus/evaluation-report');

  const source = await readPairs(file, flags);
  const modelPath = flags.model ?? source.model;
  const model = loadModel(modelPath);
  const resources = requireResources({ ...source, language: source.language ?? model.language });
  if (resources.language !== model.language) {
    const mismatch = `is for "${model.language}", and ${file} is in "${resources.language}"`;
    throw new InputError(
      `${modelPath ?? 'the shipped model'} ${mismatch}; \`rte train\` makes a model for any language`,
    );
  }
  const report = await withPool(async (pool) => {
    const pairs = await labelledPairs(pool, source, model);
    if (pairs.length === 0) throw new InputError(`${file} has no pair with an "entails" label to score against`);
    const examples = pairs.map(({ example }) => example);
    const verdicts = await onAllCores(pool, 'Judging', examples, (thread, batch) =>
      thread.call('judgeExamples', modelPath, batch),
    );
    return evaluationReport(pairs, verdicts, model.language);
  });
  await print(flags.json ? `${JSON.stringify(report)}\n` : formatEvaluation(report));
  if (report.seen > 0) {
    tell(`The model has seen ${report.seen} of these ${report.count} pairs in training, so its accuracy is too high.`);
  }
}
