import { Command } from 'commander';

export const lspCommand = new Command('lsp')
  .description('run the language server, for any editor')
  .option('--stdio', 'talk over standard input and output, which is the default')
  // Clients add flags of their own, such as --clientProcessId.
  .allowUnknownOption()
  .allowExcessArguments()
  .action(async () => {
    const { createConnection } = await import('vscode-languageserver/node');
    const { startServer } = await import('../../lsp/server');
    startServer(createConnection(process.stdin, process.stdout));
  });
