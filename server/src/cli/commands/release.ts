import { Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES, type ReleaseJob } from '../../protocol/team';
import { readShares } from '../../protocol/typed-values';
import { run, seedOption, whereOption, writing } from '../team';

function shares(text: string): number[] {
  const values = readShares(text);
  if (!values) throw new InvalidArgumentError('Give three numbers, such as 80,10,10.');
  return values;
}

export const releaseCommand = writing(
  new Command('release'),
  'folder',
  'where to write (default: NAME-release, beside the corpus)',
)
  .description('write train, dev and test files that share no sentence, and a dataset card')
  .argument('<file>', 'the corpus')
  .addOption(new Option('--to <format>', 'the format (default: jsonl)').choices(FORMAT_NAMES))
  .option('--shares <train,dev,test>', 'their sizes (default: 80,10,10)', shares)
  .addOption(whereOption())
  .addOption(seedOption())
  .action((input: string, options: Omit<ReleaseJob, 'input'>) => run('release', { ...options, input }));
