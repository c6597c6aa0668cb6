import { Command, Option } from 'commander';
import { LEXICAL_SIMILARITIES, type KernelChoice } from '../../entailment/kernel-choice';
import { assertWritable, writeWhole } from '../../host/write-file';
import { InputError } from '../../support/errors';
import type { LabelledPair } from '../examples';
import {
  addKernelOptions,
  addResourceOptions,
  numberUpTo,
  readKernelOptions,
  type KernelFlags,
} from '../kernel-options';
import type { ResourceFlags } from '../language';
import { print, tell, withProgress } from '../output';

interface Flags extends KernelFlags, ResourceFlags, Pick<KernelChoice, 'lexical'> {
  output: string;
  force?: boolean;
  json?: boolean;
  cost?: number;
}

const MAX_COST = 10_000;

export const trainCommand = addKernelOptions(
  addResourceOptions(
    new Command('train')
      .description('train a verdict model on the "entails" labels of the files')
      .argument('<files...>', 'pairs in any importable format')
      .requiredOption('-o, --output <file>', 'where to write the model')
      .option('--force', 'replace the output if it exists')
      .option('--json', 'print the summary as JSON'),
  ),
  new Option('--lexical <similarity>', 's1 weighs words by IDF, and s2 does not')
    .choices(LEXICAL_SIMILARITIES)
    .default('s1'),
  new Option('-C, --cost <number>', "the SVM's C (default: chosen by cross-validation)").argParser(
    numberUpTo(MAX_COST),
  ),
).action(train);

async function train(files: string[], flags: Flags): Promise<void> {
  const { output, force = false, lexical, cost } = flags;
  assertWritable(output, force);
  const { labelledPairs, readPairs, requireResources } = await import('../examples');
  const { withPool } = await import('../../host/batch');
  const { trainModel } = await import('../../entailment/train');
  const { encodeModel } = await import('../../entailment/model-file');
  const { describeAccuracy, evaluate } = await import('../../corpus/evaluation');

  const sources = await Promise.all(files.map((file) => readPairs(file, flags)));
  const resources = sources.map(requireResources);
  const { language } = resources[0];
  const stranger = resources.findIndex((other) => other.language !== language);
  if (stranger >= 0) {
    const other = `${files[stranger]} in "${resources[stranger].language}"`;
    throw new InputError(`${files[0]} is in "${language}" and ${other}, but a model is for one language`);
  }
  const { anchoring, kernel } = readKernelOptions(flags);
  const setup = { language, anchoring, kernel: { ...kernel, lexical } };
  const byFile: LabelledPair[][] = [];
  await withPool(async (pool) => {
    for (const source of sources) byFile.push(await labelledPairs(pool, source, setup));
  });
  const pairs = byFile.flat();

  const { model, heldOut } = await withProgress('Training', (onProgress) =>
    trainModel(pairs, setup, { cost, onProgress }),
  );
  await writeWhole(output, encodeModel(model), force);
  const treeless = pairs.filter(({ example }) => !example.trees).length;
  if (treeless > 0 && kernel.trees !== 'none') {
    tell(`${treeless} of ${pairs.length} pairs lack a T-tree or an H-tree, so K_s takes no part for them`);
  }
  const { accuracy, interval } = evaluate(
    heldOut.map(({ decision }) => decision >= 0),
    heldOut.map(({ entails }) => entails),
  );
  const supportVectors = model.supportVectors.length;
  const summary = { output, pairs: pairs.length, supportVectors, crossValidated: { accuracy, interval } };
  await print(
    flags.json
      ? `${JSON.stringify(summary)}\n`
      : `Wrote ${output}: ${pairs.length} pairs, ${supportVectors} support vectors with trees.\n` +
          `Cross-validated accuracy: ${describeAccuracy({ accuracy, interval })}\n`,
  );
}
