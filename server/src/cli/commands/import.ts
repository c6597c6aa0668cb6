import { Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES, type ImportJob } from '../../protocol/team';
import { assertRteOutput, count, list, run, seedOption, whereOption, writing } from '../team';

type Assignments = [string, string][];

function assignment(text: string, earlier: Assignments = []): Assignments {
  const at = text.lastIndexOf('=');
  if (at < 0) throw new InvalidArgumentError(`"${text}" lacks an "=".`);
  return [...earlier, [text.slice(0, at), text.slice(at + 1).trim()]];
}

const assignments = (text: string, earlier: Assignments = []): Assignments =>
  text.split(',').reduce((all, each) => assignment(each, all), earlier);

const SHORTHANDS = { text: 'T', hypothesis: 'H', label: 'entails', id: 'id' } as const;
type Options = Omit<ImportJob, 'inputs'> & Partial<Record<keyof typeof SHORTHANDS, string>> & { column?: Assignments };

export const importCommand = writing(new Command('import'), 'file', 'the .rte file to write (default: stdout)')
  .description('turn spreadsheets, data sets and other tools’ exports into an .rte file')
  .argument('<file...>', `in any of: ${FORMAT_NAMES.join(', ')}; gzipped or not`)
  .option('--text <column>', 'the column of T, if its name is not a usual one')
  .option('--hypothesis <column>', 'the column of H')
  .option('--label <column>', 'the column of the gold "entails" label')
  .option('--id <column>', 'the column of the id')
  .option('--column <column=field>', 'any other, such as Ana=entails@ana or kind=data; repeatable', assignment)
  .option(
    '--labels <spelling=label,...>',
    'what the labels mean, such as 0=yes,1=neutral,2=contradiction,x=none',
    assignments,
  )
  .option('--no-header', 'the first row is a pair; the columns are called 1, 2, 3...')
  .addOption(new Option('--from <format>', 'if it is not recognised').choices(FORMAT_NAMES))
  .option('--encoding <name>', 'if it is not recognised, such as windows-1250')
  .option('--id-prefix <text>', 'put before each id')
  .addOption(whereOption())
  .option('--sample <count>', 'only this many pairs, chosen at random', count)
  .addOption(seedOption())
  .option('--source <name>', 'stamp each pair with this source (default, with several files: its file’s name)')
  .option('--licence <name>', 'stamp each pair with this licence')
  .option('--language <tag>', 'the language of the pairs, such as de')
  .option('--annotator <name>', 'the labels are this annotator’s votes, to be merged')
  .option('--machines <names>', 'the annotators that are models', list)
  .action((inputs: string[], options: Options) => {
    assertRteOutput(options.output);
    const named = Object.entries(SHORTHANDS).flatMap(([flag, field]): Assignments => {
      const column = options[flag as keyof typeof SHORTHANDS];
      return column === undefined ? [] : [[column, field]];
    });
    return run('import', { ...options, inputs, columns: [...named, ...(options.column ?? [])] });
  });
