import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { REVEAL_PAIR_COMMAND, type InitializationOptions } from '../../server/src/protocol/editor';
import { SETTINGS_SECTION } from '../../server/src/protocol/settings';
import { wholeFileAfterPause } from './after-pause';
import { CORPUS_SELECTOR } from './corpus-editors';

export function createLanguageClient(context: ExtensionContext): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  return new LanguageClient('rte', 'RTE Annotator', run, {
    documentSelector: CORPUS_SELECTOR,
    synchronize: { configurationSection: SETTINGS_SECTION },
    initializationOptions: { revealsPairs: true } satisfies InitializationOptions,
    middleware: wholeFileAfterPause(context),
    markdown: { isTrusted: { enabledCommands: [REVEAL_PAIR_COMMAND] } },
  });
}
