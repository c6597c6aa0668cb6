import { Command } from 'commander';
import type { AgreeJob } from '../../protocol/team';
import { run } from '../team';

export const agreeCommand = new Command('agree')
  .description('measure how well the annotators agree')
  .argument('<file>', 'a merged corpus, or any file with several annotators’ labels')
  .option('--by <field>', 'also for each value of a field, such as round or source')
  .option('--latest', 'use the current votes, not the first ones')
  .option('--json', 'report as JSON')
  .action((input: string, options: Omit<AgreeJob, 'input'>) => run('agree', { ...options, input }));
