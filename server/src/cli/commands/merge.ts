import { Command } from 'commander';
import type { MergeJob } from '../../protocol/team';
import { assertRteOutput, run, writing } from '../team';

export const mergeCommand = writing(
  new Command('merge'),
  'file',
  'the file to write, which may be the corpus (default: stdout)',
)
  .description('gather the labels of working copies as votes')
  .argument('<file...>', 'the corpus, if there is one, and the working copies')
  .option('--ignore-text', 'where a pair’s text was changed, put its votes on the corpus’s text, not on a second pair')
  .action((inputs: string[], options: Omit<MergeJob, 'inputs'>) => {
    assertRteOutput(options.output);
    return run('merge', { ...options, inputs });
  });
