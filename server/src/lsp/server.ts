import { setFlagsFromString } from 'node:v8';
import { TextDocumentSyncKind, type Connection, type ServerCapabilities } from 'vscode-languageserver';
import { version } from '../../../package.json';
import { APPLY_FIX_COMMAND } from '../features/quick-fixes';
import { Workspace } from '../host/workspace';
import { readEditorSettings, SETTINGS_SECTION } from '../protocol/settings';
import { Editor } from './editor';
import { registerFixes } from './fixes';
import { registerIndexing } from './indexing';
import { registerLabelling } from './labelling';
import { registerLanguage } from './language';
import { registerTeam } from './team';
import { registerViews } from './views';

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  inlayHintProvider: { resolveProvider: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: [':'] },
  documentHighlightProvider: true,
  foldingRangeProvider: true,
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  codeActionProvider: { codeActionKinds: ['quickfix'] },
  executeCommandProvider: { commands: [APPLY_FIX_COMMAND] },
};

export function startServer(connection: Connection): void {
  // Left to itself, V8 lets garbage pile up to several times the live data, which in a large file is hundreds of MB.
  setFlagsFromString('--heap-growing-percent=40');
  const editor = new Editor(connection);
  const workspace = new Workspace(editor);

  async function configure(pushed?: unknown): Promise<void> {
    const settings = editor.capabilities.workspace?.configuration
      ? ((await connection.workspace.getConfiguration(SETTINGS_SECTION)) as unknown)
      : undefined;
    workspace.configure(readEditorSettings(settings ?? (pushed as Record<string, unknown> | null)?.[SETTINGS_SECTION]));
  }

  connection.onInitialize((params) => {
    editor.introduce(params);
    return { capabilities, serverInfo: { name: 'rte', version } };
  });
  connection.onInitialized(() => void configure().catch((error) => editor.error(error)));
  connection.onDidChangeConfiguration(({ settings }) => void configure(settings).catch((error) => editor.error(error)));

  connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => workspace.open(uri, version, text));
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) =>
    workspace.get(uri)?.edit(version, contentChanges),
  );
  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    workspace.close(uri);
    editor.diagnostics(uri, undefined, []);
  });

  registerLanguage(connection, workspace, editor);
  registerFixes(connection, workspace, editor);
  registerLabelling(connection, workspace);
  registerIndexing(connection);
  registerViews(connection, workspace);
  registerTeam(connection);
  connection.listen();
}
