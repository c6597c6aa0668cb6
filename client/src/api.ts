// What the extension hands to each of its parts.
import type { Event, ExtensionContext, TextDocument } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Progress, Queue } from '../../server/src/protocol/labelling';
import type { PairLocation, PairRef } from '../../server/src/protocol/pairs';
import type { Action } from './labelling/keys';

export interface Api {
  context: ExtensionContext;
  client: LanguageClient;
  labelling: Labelling;
  /** Verdicts, doubts or settings have changed with no edit. The language client allows one handler, so listen here. */
  onDidRefresh: Event<{ uri: string }>;
}

export interface LabellingState {
  document: TextDocument;
  /** The pair at the cursor, which the next key labels. */
  pair: PairLocation | null;
  /** Where the cursor will be once the label that is on its way has landed. */
  coming?: PairRef;
  /** Whether plain keys label in the text editor. In the pair view they always do. */
  isOn: boolean;
  queue: Queue;
  /** Absent until the server has answered. `choicesFor(progress.task)` gives the label keys. */
  progress?: Progress;
}

/** The one labelling loop, shared by the text editor and the views. */
export interface Labelling {
  /** Of the corpus that was last active. It stays while a view has the focus. */
  readonly state: LabellingState | undefined;
  /** The cursor, the text, the mode, the queue or the progress has changed. */
  readonly onDidChange: Event<void>;
  /** Runs after every earlier action. Without `on`, it acts on the pair where those leave the cursor. */
  perform(action: Action, on?: PairRef): Promise<void>;
  /** Shows a pair in the text editor. */
  reveal(uri: string, pair: PairRef): Promise<void>;
  /** Turns the keys on and goes to the first pair that is waiting. */
  start(queue?: Queue): Promise<void>;
}
