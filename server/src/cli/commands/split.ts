import { Command, InvalidArgumentError, Option } from 'commander';
import { readTask } from '../../format/settings';
import { LABEL_NAMES, SUGGESTION_MODES, type LabelName } from '../../protocol/labels';
import { DEALS, type SplitJob } from '../../protocol/team';
import { readShare } from '../../protocol/typed-values';
import { count, list, run, seedOption, whereOption, writing } from '../team';

function task(text: string): LabelName[] {
  const labels = readTask(text);
  if (!labels) throw new InvalidArgumentError(`Use any of ${LABEL_NAMES.join(', ')}.`);
  return labels;
}

function share(text: string): number {
  const value = readShare(text);
  if (value === undefined) throw new InvalidArgumentError('Use a share, such as 20% or 0.2.');
  return value;
}

export const splitCommand = writing(
  new Command('split'),
  'folder',
  'where to put the working copies (default: beside the corpus)',
)
  .description('deal pairs to annotators as blind working copies, and stamp the round in the corpus')
  .argument('<file>', 'the corpus')
  .requiredOption('--annotators <names>', 'such as ana,bo', list)
  .option('--task <labels>', 'what they are asked for (default: entails,general)', task)
  .option('--overlap <share>', 'the pairs that go to more than one annotator (default: 20%)', share)
  .option('--per-pair <count>', 'how many annotators get each of those (default: all)', count)
  .option('--size <count>', 'deal only this many pairs, chosen at random', count)
  .addOption(whereOption())
  .addOption(new Option('--deal <pairs>', 'new (default); unvoted: also those still out; all: relabel').choices(DEALS))
  .option('--round <name>', 'such as pilot (default: the next number)')
  .option('--keep <fields>', 'labels and fields that the copies show, such as entails', list)
  .addOption(
    new Option('--suggestions <when>', 'when the model’s opinion shows (default: never)').choices(SUGGESTION_MODES),
  )
  .addOption(seedOption())
  .action((input: string, options: Omit<SplitJob, 'input'>) => run('split', { ...options, input }));
