// What the commands for import, export and team work share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { assertWritable } from '../host/write-file';
import { EXTENSIONS, FORMAT_NAMES, type FormatName, type Jobs } from '../protocol/team';
import { itemsIn } from '../protocol/typed-values';
import { InputError } from '../support/errors';
import { EXIT_FINDINGS, print, tell } from './output';

export interface Flags {
  force?: boolean;
  json?: boolean;
}

export const list = (text: string, earlier: string[] = []): string[] => [...earlier, ...itemsIn(text)];

/** The format that a file's extension promises. */
export function formatOfPath(path = ''): FormatName | undefined {
  const name = path.toLowerCase().replace(/\.gz$/, '');
  return FORMAT_NAMES.find((format) => name.endsWith(`.${EXTENSIONS[format]}`));
}

/** Under the name of another format, the result could not be read back and might replace its own source. */
export function assertRteOutput(path: string | undefined): void {
  if (formatOfPath(path))
    throw new InputError(`${path}: this command writes an .rte file. \`rte export\` writes other formats`);
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function count(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('It must be at least 1.');
  return Number(text);
}

export const whereOption = (): Option =>
  new Option(
    '--where <condition>',
    'only pairs with field=value, field!=value, or field= for none; repeatable',
  ).argParser((condition, earlier: string[] = []) => [...earlier, condition]);

export const seedOption = (): Option =>
  new Option('--seed <number>', 'for the random choices (default: 1)').argParser(wholeNumber);

export const writing = (command: Command, value: string, description: string): Command =>
  command
    .option(`-o, --output <${value}>`, description)
    .option('--force', 'replace existing files')
    .option('--json', 'report as JSON');

/** Runs a job, writes all its files or none that exist already, and reports. */
export async function run<Name extends keyof Jobs>(name: Name, job: Jobs[Name] & Flags): Promise<void> {
  const [{ JOBS }, { Inputs }, { writeOutput }] = await Promise.all([
    import('../host/team/jobs'),
    import('../host/team/inputs'),
    import('../host/team/outcome'),
  ]);
  const inputs = new Inputs();
  const { outputs, summary, report, findings = [] } = await JOBS[name](job, inputs);
  const isPrinted = outputs.some(({ path }) => path === undefined);
  if (isPrinted && job.json) throw new InputError('--json needs -o, since the pairs would go to stdout too');
  // A file that -o names is replaced only with --force, even by a merge into it.
  for (const { path, amends } of outputs)
    if (path !== undefined) assertWritable(path, job.force === true || (amends === true && name === 'split'));
  for (const { path, content } of outputs) await (path === undefined ? print(content) : writeOutput(path, content));

  for (const message of [...inputs.warnings, ...findings]) tell(message);
  const files = outputs.flatMap(({ path }) => path ?? []);
  if (job.json) await print(`${JSON.stringify({ ...report, files, warnings: inputs.warnings })}\n`);
  else if (outputs.length === 0) await print(`${summary}\n`);
  else tell(summary);
  if (!job.json && files.length > 1) await print(files.map((path) => `${path}\n`).join(''));
  if (findings.length > 0) process.exitCode = EXIT_FINDINGS;
}
