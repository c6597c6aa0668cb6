// A plain Language Server Protocol client of the built server, for the tests and the benchmark.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { CodeAction, Diagnostic, Hover, InlayHint, Position, Range, TextEdit } from 'vscode-languageserver-types';

const CAPABILITIES = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true }, inlayHint: { refreshSupport: true } },
  window: { workDoneProgress: true },
};

export interface Options {
  /** Node's arguments. */
  command?: string[];
  initializationOptions?: object;
}

export const lines = (from: number, to = from): Range => ({
  start: { line: from, character: 0 },
  end: { line: to, character: 1e6 },
});

export class Client {
  readonly process;
  readonly connection;
  readonly diagnostics = new Map<string, Diagnostic[]>();
  /** What the server has shown or logged. */
  readonly messages: string[] = [];
  onHintRefresh = () => {};
  /** Runs before an edit from the server is applied. */
  beforeEdit = () => {};
  private readonly files = new Map<string, File>();

  private constructor({ command = [resolve('dist/server.js'), '--stdio'] }: Options) {
    this.process = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
    const connection = (this.connection = createMessageConnection(this.process.stdout, this.process.stdin));
    connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      this.diagnostics.set(uri, diagnostics);
    });
    for (const method of ['window/showMessage', 'window/logMessage']) {
      connection.onNotification(method, ({ message }) => void this.messages.push(message));
    }
    connection.onRequest('window/workDoneProgress/create', () => null);
    connection.onRequest('workspace/inlayHint/refresh', () => void this.onHintRefresh());
    connection.onRequest('workspace/applyEdit', ({ edit }) => {
      this.beforeEdit();
      const [{ textDocument, edits }] = edit.documentChanges;
      const file = this.files.get(textDocument.uri)!;
      const applied = file.version === textDocument.version;
      if (applied) file.edit(edits);
      return { applied };
    });
    connection.listen();
  }

  static async start(options: Options = {}) {
    const client = new Client(options);
    const { initializationOptions } = options;
    await client.request('initialize', { processId: null, capabilities: CAPABILITIES, initializationOptions });
    client.notify('initialized', {});
    return client;
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  request<T = any>(method: string, params: object): Promise<T> {
    return this.connection.sendRequest(method, params);
  }

  notify(method: string, params: object) {
    // One that is still unwritten when the server is stopped is of no more use.
    this.connection.sendNotification(method, params).catch(() => {});
  }

  configure(rte: object) {
    this.notify('workspace/didChangeConfiguration', { settings: { rte } });
  }

  open(text: string, uri = `untitled:${this.files.size}`) {
    const file = new File(this, TextDocument.create(uri, 'rte', 1, text));
    this.files.set(uri, file);
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId: 'rte', version: 1, text } });
    return file;
  }

  stop() {
    this.connection.dispose();
    this.process.kill();
  }
}

export class File {
  readonly uri: string;
  version = 1;

  constructor(
    readonly client: Client,
    private readonly document: TextDocument,
  ) {
    this.uri = document.uri;
  }

  get text() {
    return this.document.getText();
  }

  /** Where a text starts, looking from the first occurrence of `after`. */
  at(text: string, after = ''): Position {
    const offset = this.text.indexOf(text, this.text.indexOf(after));
    if (offset < 0) throw new Error(`"${text}" is not in the file`);
    return this.document.positionAt(offset);
  }

  textIn(range: Range) {
    return this.document.getText(range);
  }

  /** Tells the server only, for a benchmark in which this client's own copy would take most of the time. */
  send(edits: TextEdit[]) {
    const contentChanges = edits.toReversed().map(({ range, newText }) => ({ range, text: newText }));
    const textDocument = { uri: this.uri, version: ++this.version };
    this.client.notify('textDocument/didChange', { textDocument, contentChanges });
    return contentChanges;
  }

  edit(edits: TextEdit[]) {
    TextDocument.update(this.document, this.send(edits), this.version);
  }

  splice(from: number, to: number, newText: string) {
    this.edit([{ range: { start: this.document.positionAt(from), end: this.document.positionAt(to) }, newText }]);
  }

  replace(old: string, newText: string) {
    const from = this.document.offsetAt(this.at(old));
    this.splice(from, from + old.length, newText);
  }

  /** Sends a request about this file, whether it is one of the protocol's or one of ours. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  ask<T = any>(method: string, params: object = {}): Promise<T> {
    const { uri } = this;
    return this.client.request(method, {
      ...(method.startsWith('rte/') ? { uri } : { textDocument: { uri } }),
      ...params,
    });
  }

  hints(range = lines(0, this.document.lineCount)) {
    return this.ask<InlayHint[]>('textDocument/inlayHint', { range });
  }

  /** The text with its hints in ‹ ›. */
  async hinted() {
    const edits = (await this.hints()).map(({ position, label }) => ({
      range: { start: position, end: position },
      newText: `‹${label as string}›`,
    }));
    return TextDocument.applyEdits(this.document, edits);
  }

  async hover(position: Position) {
    const hover = await this.ask<Hover | null>('textDocument/hover', { position });
    return hover && (hover.contents as { value: string }).value;
  }

  /** Once the background work has ended. */
  async diagnostics() {
    await this.ask('rte/settled');
    return this.client.diagnostics.get(this.uri) ?? [];
  }

  async codes() {
    return (await this.diagnostics()).map(({ code }) => code);
  }

  actions(position: Position) {
    const params = { range: { start: position, end: position }, context: { diagnostics: [] } };
    return this.ask<CodeAction[]>('textDocument/codeAction', params);
  }

  run({ command }: CodeAction) {
    return this.client.request('workspace/executeCommand', command!);
  }
}
