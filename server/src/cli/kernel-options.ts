import { InvalidArgumentError, Option, type Command } from 'commander';
import type { WordResources } from '../alignment/options';
import { DEFAULT_KERNEL, PUBLISHED_KERNEL, TREE_KINDS, type KernelChoice } from '../entailment/kernel-choice';
import type { ModelSetup } from '../entailment/model';
import { languageArgument } from './language';

export interface KernelFlags extends WordResources, Pick<KernelChoice, 'trees'> {
  lambda?: number;
  published?: boolean;
}

const GROUP = 'Zanzotto and Moschitti (any --no-… flag anchors by Eq. 2, less that resource):';

export function numberUpTo(most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value >= 1e-6 && value <= most) return value;
    throw new InvalidArgumentError(`It must be a number from 0.000001 to ${most}.`);
  };
}

export function addKernelOptions(command: Command, ...more: Option[]): Command {
  const options = [
    new Option('--published', "the paper's anchors and its kernel K_s + K_1, with nothing added"),
    new Option('--trees <kind>', 'the trees that K_s compares').choices(TREE_KINDS).default(DEFAULT_KERNEL.trees),
    new Option(
      '--lambda <decay>',
      `the tree kernel's λ (default: ${DEFAULT_KERNEL.lambda}, or ${PUBLISHED_KERNEL.lambda} with --published)`,
    ).argParser(numberUpTo(1)),
    ...more,
    new Option('--no-lemma', 'equal lemmas do not anchor'),
    new Option('--no-jiang-conrath', 'WordNet similarity does not anchor'),
    new Option('--no-derivation', 'derivationally related words do not anchor'),
    new Option('--no-entailment', 'verbs that entail one another do not anchor'),
    new Option('--no-edit-distance', 'words one letter apart do not anchor'),
  ];
  for (const option of options) command.addOption(option.helpGroup(GROUP));
  return command;
}

export function readKernelOptions(flags: KernelFlags): Omit<ModelSetup, 'language'> {
  const { published, trees, lambda, lemma, jiangConrath, derivation, entailment, editDistance } = flags;
  const resources = { lemma, jiangConrath, derivation, entailment, editDistance };
  const kernel = published ? PUBLISHED_KERNEL : DEFAULT_KERNEL;
  return {
    anchoring: published || Object.values(resources).includes(false) ? resources : 'alignment',
    kernel: { ...kernel, trees, lambda: lambda ?? kernel.lambda },
  };
}

export function addResourceOptions(command: Command): Command {
  return command
    .option('--language <tag>', "the pairs' language, if not the file's own setting", languageArgument)
    .option('--counts <file>', "a count index from `rte index`, if not the file's own setting");
}
