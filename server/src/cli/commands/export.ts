import { Command, Option } from 'commander';
import { FORMAT_NAMES, type ExportJob } from '../../protocol/team';
import { InputError } from '../../support/errors';
import { run, whereOption, writing } from '../team';

export const exportCommand = writing(new Command('export'), 'file', 'the file to write (default: stdout)')
  .description('write the pairs in another format')
  .argument('<file>', 'an .rte file')
  .addOption(new Option('--to <format>', 'the format').choices(FORMAT_NAMES).makeOptionMandatory())
  .addOption(whereOption())
  .addOption(
    new Option(
      '--names <whose>',
      'column names and label spellings (default: the source’s for its format, but not jsonl)',
    ).choices(['own', 'source']),
  )
  .action((input: string, options: Omit<ExportJob, 'input'>) => {
    if (options.to === 'xlsx' && options.output === undefined && process.stdout.isTTY) {
      throw new InputError('a workbook is not text; name a file with -o');
    }
    return run('export', { ...options, input });
  });
