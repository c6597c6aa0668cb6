import {
  EventEmitter,
  Uri,
  window,
  workspace,
  type ExtensionContext,
  type TextDocument,
  type TextDocumentChangeEvent,
  type TextEditor,
  type TextEditorSelectionChangeEvent,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Queue } from '../../../server/src/protocol/labelling';
import type { PairRef } from '../../../server/src/protocol/pairs';
import type { Labelling } from '../api';
import { showError } from '../commands';
import { isCorpus, isPairViewActive } from '../corpus-editors';
import { addPair, stepFor } from './actions';
import { CorpusFile } from './corpus-file';
import type { Action } from './keys';
import { Session } from './session';

/** A session for each open corpus. It passes the editor's events to them, and commands to the active one. */
export class Sessions implements Labelling {
  state: Session | undefined;
  private readonly all = new Map<TextDocument, Session>();
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly context: ExtensionContext,
    private readonly client: LanguageClient,
  ) {
    context.subscriptions.push(
      this.changes,
      window.onDidChangeActiveTextEditor((editor) => this.activate(editor)),
      window.onDidChangeTextEditorSelection((event) => this.selected(event)),
      workspace.onDidChangeTextDocument((event) => this.edited(event)),
      // A change of language closes a document and opens it again.
      workspace.onDidOpenTextDocument(() => this.activate(window.activeTextEditor)),
      workspace.onDidCloseTextDocument((document) => this.closed(document)),
    );
    this.activate([window.activeTextEditor, ...window.visibleTextEditors].find((e) => e && isCorpus(e.document)));
  }

  get active(): Session {
    if (!this.state) throw new Error('Open an .rte file first.');
    return this.state;
  }

  get filesWithKeysOn(): Uri[] {
    return [...this.all.values()].filter(({ isOn }) => isOn).map(({ document }) => document.uri);
  }

  perform(action: Action, on?: PairRef): Promise<void> {
    const session = this.active;
    const step = stepFor(action, session);
    return session.cursor.enqueue(on ? async () => step(await session.find(on, 'here')) : step);
  }

  async reveal(uri: string, pair: PairRef): Promise<void> {
    const session = await this.focus(await workspace.openTextDocument(Uri.parse(uri)));
    await session.cursor.enqueue(async (current) => {
      const found = await session.find(pair, 'here');
      if (!found) void window.showWarningMessage('That pair is no longer in the file.');
      return found ?? current;
    });
  }

  async start(queue?: Queue): Promise<void> {
    const session = this.active;
    if (isPairViewActive()) return session.start(queue);
    const isFromOtherTab = window.activeTextEditor?.document !== session.document;
    // Even an active editor lacks the focus after a click on the status bar.
    await Promise.all([session.start(queue), this.focus(session.document)]);
    // A walkthrough takes the focus back as its step completes.
    if (isFromOtherTab) await this.focus(session.document);
  }

  addPair(): Promise<void> {
    this.active.stop();
    return this.active.cursor.enqueue(addPair(this.active));
  }

  private async focus(document: TextDocument): Promise<Session> {
    this.activate(await (this.all.get(document)?.file.show() ?? window.showTextDocument(document)));
    return this.active;
  }

  private activate(editor: TextEditor | undefined): void {
    if (!editor || !isCorpus(editor.document)) return;
    const { document } = editor;
    const known = this.all.get(document);
    if (known && known === this.state && known.file.lastEditor === editor) return;
    const session =
      known ??
      new Session(new CorpusFile(this.client, document), this.context.workspaceState, () => this.changes.fire());
    this.all.set(document, session);
    this.state = session;
    session.file.lastEditor = editor;
    session.cursor.follow(editor.selection.active.line);
    if (known) session.refreshProgress();
    else session.restore().catch(showError);
    this.changes.fire();
  }

  private selected({ textEditor, selections, kind }: TextEditorSelectionChangeEvent): void {
    const session = this.all.get(textEditor.document);
    if (session?.file.lastEditor !== textEditor) return;
    session.cursor.follow(selections[0].active.line, kind);
  }

  private edited({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    const session = this.all.get(document);
    if (!session || contentChanges.length === 0) return;
    session.refreshProgress();
    if (document.version === session.file.ownVersion) return;
    const line = session.file.lastEditor?.selection.active.line ?? 0;
    const isUndo = reason !== undefined;
    const hasFocus = window.activeTextEditor?.document === document;
    // Whoever types into the text wants the keys back.
    if (session.isOn && hasFocus && !isUndo && isKeystroke(contentChanges, line)) session.stop();
    if ((session.isOn || !hasFocus) && !isUndo) session.holdPlace();
    else session.cursor.follow(line);
  }

  private closed(document: TextDocument): void {
    if (this.state?.document === document) this.state = undefined;
    if (this.all.delete(document)) this.changes.fire();
  }
}

/** The editor does not say who made a change, so this is one character, typed or deleted, at the cursor. */
function isKeystroke(changes: TextDocumentChangeEvent['contentChanges'], cursorLine: number): boolean {
  const [{ range, rangeLength, text }] = changes;
  const length = text === '' ? rangeLength : text.trim().length;
  return changes.length === 1 && length <= 2 && Math.abs(range.start.line - cursorLine) <= 1;
}
