import { Command } from 'commander';
import { languageArgument } from '../language';
import { print, tell, withProgress } from '../output';

interface IndexOptions {
  language: string;
  perFile?: boolean;
  output: string;
  force?: boolean;
  json?: boolean;
}

export const indexCommand = new Command('index')
  .description('count the words of your own text, for directions in its language or domain')
  .argument('<text...>', 'text files, plain or gzipped, with a document a line')
  .option('--language <tag>', 'the language of the text, such as de or pt-BR', languageArgument, 'en')
  .option('--per-file', 'take each file as one document')
  .requiredOption('-o, --output <file>', 'where to write the index')
  .option('--force', 'replace an existing file')
  .option('--json', 'print the totals as JSON')
  .action(async (paths: string[], { json, force = false, ...options }: IndexOptions) => {
    const { indexText } = await import('../../host/index-text');
    const summary = await withProgress('Indexing', (report) => indexText({ paths, force, ...options }, report));
    const totals = [
      `language: ${options.language}`,
      `documents: ${summary.documents}`,
      `words: ${summary.words}`,
      `distinct words: ${summary.terms}`,
      `multiword units: ${summary.units}`,
    ];
    await print(`${json ? JSON.stringify(summary) : totals.join('\n')}\n`);
    if (summary.documents === 1) tell('rte: one document cannot tell words apart; split the text into lines or files');
  });
