import { Command, Option } from 'commander';
import { EXTENSIONS, FORMAT_NAMES, type ExportJob } from '../../protocol/team';
import { InputError } from '../../support/errors';
import { formatOfPath, run, whereOption, writing } from '../team';

export const exportCommand = writing(new Command('export'), 'file', 'the file to write (default: stdout)')
  .description('write the pairs in another format')
  .argument('<file>', 'an .rte file')
  .addOption(new Option('--to <format>', 'the format (default: by the extension of -o)').choices(FORMAT_NAMES))
  .addOption(whereOption())
  .addOption(
    new Option(
      '--names <whose>',
      'column names and label spellings (default: the source’s for its format, but not jsonl)',
    ).choices(['own', 'source']),
  )
  .action((input: string, options: Partial<ExportJob>) => {
    const to = options.to ?? formatOfPath(options.output);
    if (!to) throw new InputError(`name a format with --to: ${FORMAT_NAMES.join(', ')}`);
    if (options.output?.toLowerCase().endsWith('.rte')) {
      throw new InputError(
        `${options.output}: an export is not an .rte file; give it the extension .${EXTENSIONS[to]}`,
      );
    }
    if (to === 'xlsx' && options.output === undefined && process.stdout.isTTY) {
      throw new InputError('a workbook is not text; name a file with -o');
    }
    return run('export', { ...options, input, to });
  });
