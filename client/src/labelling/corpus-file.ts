import { setTimeout as sleep } from 'node:timers/promises';
import { window, workspace, WorkspaceEdit, type TextDocument, type TextEditor } from 'vscode';
import { ErrorCodes, ResponseError, type LanguageClient, type TextEdit } from 'vscode-languageclient/node';
import {
  LabelRequest,
  MoveRequest,
  NewPairRequest,
  ProgressRequest,
  type LabelParams,
  type LabelResult,
  type MoveParams,
  type MoveResult,
  type NewPairResult,
  type Placed,
  type Progress,
  type Queue,
  type Refusal,
} from '../../../server/src/protocol/labelling';
import type { PairRef } from '../../../server/src/protocol/pairs';
import { SETTINGS_SECTION, type Order } from '../../../server/src/protocol/settings';
import { editorsOf } from '../corpus-editors';
import { followLine } from './follow-line';
import { reversal, revisionBy, type Revision } from './revision';

const PATIENCE_MS = 10_000;
const SERVER_RESTARTING: number[] = [ErrorCodes.PendingResponseRejected, ErrorCodes.ConnectionInactive];

/**
 * One open document, as the server sees it. Each answer holds for the text as it is when the call ends: if anything
 * edits the file meanwhile, the server is asked again.
 */
export class CorpusFile {
  readonly uri: string;
  /** Of several editors on this document, the one that the annotator last used. */
  lastEditor?: TextEditor;
  /** While our edit is on its way, the version that it will make. */
  ownVersion?: number;
  chosenQueue?: Queue;
  private readonly revisions: Revision[] = [];

  constructor(
    private readonly client: LanguageClient,
    readonly document: TextDocument,
  ) {
    this.uri = client.code2ProtocolConverter.asUri(document.uri);
  }

  get queue(): Queue {
    const settings = workspace.getConfiguration(SETTINGS_SECTION);
    return this.chosenQueue ?? { order: settings.get<Order>('labelling.order', 'file') };
  }

  /** Undefined while the text is out of sight, as it can be behind the pair view. */
  get editor(): TextEditor | undefined {
    const visible = editorsOf(this.document);
    return visible.find((editor) => editor === this.lastEditor) ?? visible.at(0);
  }

  show(): Thenable<TextEditor> {
    return window.showTextDocument(this.document, (this.editor ?? this.lastEditor)?.viewColumn);
  }

  /** The pair that is on this line now, wherever it has moved by the time the server answers. */
  async pairOn(firstLine: number): Promise<MoveResult | null> {
    let line: number | undefined = firstLine;
    const follower = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document === this.document && line !== undefined) line = followLine(line, contentChanges);
    });
    try {
      return await this.settle(async () => {
        if (line === undefined) return { status: 'no-pair' };
        const from = { line, version: this.document.version };
        return this.askMove(from, 'here');
      });
    } finally {
      follower.dispose();
    }
  }

  move(from: PairRef | undefined, to: MoveParams['to']): Promise<MoveResult | null> {
    return this.settle(() => this.askMove(from, to));
  }

  /** `onNext` hears of the next pair before the edit is made. */
  async label(
    pair: PairRef,
    fields: LabelParams['fields'],
    queue?: Queue,
    onNext?: (next: LabelResult['next']) => void,
  ): Promise<LabelResult | null> {
    let revision: Revision | undefined;
    const result = await this.settle(async () => {
      const answer = await this.client.sendRequest(LabelRequest, { uri: this.uri, pair, fields, queue });
      revision = answer.status === 'ok' && answer.edits.length > 0 ? revisionBy(answer, this.document) : undefined;
      if (answer.status === 'ok') onNext?.(answer.next);
      return answer;
    });
    if (result && revision) this.revisions.push(revision);
    return result;
  }

  /** Takes back the last label or note, and gives its pair. Null if there is none. */
  async undo(): Promise<PairRef | null> {
    while (this.revisions.length > 0) {
      const revision = this.revisions.pop()!;
      const result = await this.settle(async () => {
        const answer = await this.askMove(revision.ref, 'here');
        if (answer.status !== 'ok') return answer;
        const first = answer.version === this.document.version ? answer.pair?.range.start.line : undefined;
        return { ...answer, edits: first === undefined ? [] : reversal(revision, this.document, first) };
      });
      if (!result) throw new Error('The pair that was labelled last is no longer in the file.');
      if (result.edits.length > 0) return revision.ref;
    }
    return null;
  }

  addPairBelow(pair: PairRef): Promise<NewPairResult | null> {
    return this.settle(() => this.client.sendRequest(NewPairRequest, { uri: this.uri, pair }));
  }

  progress(): Promise<Progress | null> {
    return this.client.sendRequest(ProgressRequest, { uri: this.uri, queue: this.queue });
  }

  private askMove(from: MoveParams['from'], to: MoveParams['to']): Promise<MoveResult | Refusal> {
    return this.client.sendRequest(MoveRequest, { uri: this.uri, from, to, queue: this.queue });
  }

  /** Null if the pair is gone. */
  private async settle<R extends Placed & { edits?: TextEdit[] }>(ask: () => Promise<R | Refusal>): Promise<R | null> {
    let deadline: number | undefined;
    while (!this.document.isClosed) {
      const answer = await ask().catch(awaitRestart);
      if (answer.status === 'no-pair') return null;
      if (answer.status === 'ok' && (await this.apply(answer))) return answer;
      deadline ??= Date.now() + PATIENCE_MS;
      if (Date.now() > deadline) throw new Error('The file keeps changing, or the language server has stopped.');
    }
    return null;
  }

  /** One undo step. The editor refuses it if its text has moved on since the version that we know. */
  private async apply({ version, edits = [] }: Placed & { edits?: TextEdit[] }): Promise<boolean> {
    if (version !== this.document.version) return false;
    if (edits.length === 0) return true;
    this.ownVersion = version + 1;
    try {
      const isApplied = await this.edit(edits);
      if (version === this.document.version) throw new Error('The file is read-only.');
      return isApplied;
    } finally {
      this.ownVersion = undefined;
    }
  }

  private edit(edits: TextEdit[]): Thenable<boolean> {
    const changes = edits.map((edit) => this.client.protocol2CodeConverter.asTextEdit(edit));
    // An editor's own edit is the faster of the two.
    if (this.editor) return this.editor.edit((edit) => changes.forEach((c) => edit.replace(c.range, c.newText)));
    const edit = new WorkspaceEdit();
    edit.set(this.document.uri, changes);
    return workspace.applyEdit(edit);
  }
}

async function awaitRestart(error: unknown): Promise<Refusal> {
  if (!(error instanceof ResponseError) || !SERVER_RESTARTING.includes(error.code)) throw error;
  await sleep(200);
  return { status: 'stale' };
}
