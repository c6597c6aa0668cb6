import { Command } from 'commander';
import { print, tell, withProgress } from '../output';

interface IndexOptions {
  language: string;
  perFile?: boolean;
  output: string;
  force?: boolean;
  json?: boolean;
}

export const indexCommand = new Command('index')
  .description('build a count index from raw text in any language')
  .argument('<text...>', 'text files, plain or gzipped, with a document a line')
  .option('--language <tag>', 'the language of the text, such as de or pt-BR', 'en')
  .option('--per-file', 'take each file as one document')
  .requiredOption('-o, --output <file>', 'where to write the index')
  .option('--force', 'replace an existing file')
  .option('--json', 'print the totals as JSON')
  .action(async (paths: string[], { json, force = false, ...options }: IndexOptions) => {
    const { indexText } = await import('../../host/index-text');
    const summary = await withProgress('Indexing', (report) => indexText({ paths, force, ...options }, report));
    const totals = [
      `documents: ${summary.documents}`,
      `words: ${summary.words}`,
      `distinct words: ${summary.terms}`,
      `multiword units: ${summary.units}`,
    ];
    await print(`${json ? JSON.stringify(summary) : totals.join('\n')}\n`);
    if (summary.documents === 1) tell('rte: one document cannot tell words apart; split the text into lines or files');
  });
