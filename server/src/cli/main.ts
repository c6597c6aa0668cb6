#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../../package.json';
import { InputError } from '../support/errors';
import { analyzeCommand } from './commands/analyze';
import { checkCommand } from './commands/check';
import { importCommand } from './commands/import';
import { exportCommand } from './commands/export';
import { trainCommand } from './commands/train';
import { evalCommand } from './commands/eval';
import { indexCommand } from './commands/index-text';
import { parseCommand } from './commands/parse';
import { kernelCommand } from './commands/kernel';
import { splitCommand } from './commands/split';
import { mergeCommand } from './commands/merge';
import { agreeCommand } from './commands/agree';
import { releaseCommand } from './commands/release';
import { lspCommand } from './commands/lsp';
import { EXIT_BAD_INPUT, tell } from './output';

const commands = [
  analyzeCommand,
  checkCommand,
  importCommand,
  exportCommand,
  trainCommand,
  evalCommand,
  indexCommand,
  parseCommand,
  kernelCommand,
  splitCommand,
  mergeCommand,
  agreeCommand,
  releaseCommand,
  lspCommand,
];

const program = new Command('rte').description(description).version(version).exitOverride();
for (const command of commands) program.addCommand(command.exitOverride());

// `rte analyze | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') tell(`rte: cannot write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : EXIT_BAD_INPUT);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof InputError) tell(`rte: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
});
