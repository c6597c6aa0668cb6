import type {
  ClientCapabilities,
  Connection,
  Diagnostic,
  InitializeParams,
  WorkDoneProgressServerReporter,
} from 'vscode-languageserver';
import type { PairFile } from '../features/pair-file';
import type { PairLink } from '../features/verdict-hover';
import type { Listener } from '../host/listener';
import {
  RefreshNotification,
  REVEAL_PAIR_COMMAND,
  type InitializationOptions,
  type RevealPairArguments,
} from '../protocol/editor';

/** Work that ends sooner shows no progress, or the status bar would flicker with every label. */
const LONG_WORK_MS = 1000;

/** The client, spoken to within what it says it can do. */
export class Editor implements Listener {
  capabilities: ClientCapabilities = {};
  private options: InitializationOptions = {};

  constructor(private readonly connection: Connection) {}

  introduce({ capabilities, initializationOptions }: InitializeParams): void {
    this.capabilities = capabilities;
    this.options = (initializationOptions as InitializationOptions | null) ?? {};
  }

  diagnostics(uri: string, version: number | undefined, diagnostics: Diagnostic[]): void {
    this.send(this.connection.sendDiagnostics({ uri, version, diagnostics }));
  }

  refresh(uri: string, hints: boolean): void {
    if (hints && this.capabilities.workspace?.inlayHint?.refreshSupport) {
      this.send(this.connection.languages.inlayHint.refresh());
    }
    this.send(this.connection.sendNotification(RefreshNotification, { uri }));
  }

  watch: Listener['watch'] = async (title, work, onCancel) => {
    const showsAt = performance.now() + LONG_WORK_MS;
    let shown: Promise<WorkDoneProgressServerReporter | void> | undefined;
    let lastPercent = -1;
    try {
      return await work((done, total) => {
        const percent = Math.floor((100 * done) / total);
        if (percent === lastPercent || performance.now() < showsAt) return;
        lastPercent = percent;
        shown ??= showProgress(this.connection, title, onCancel).catch((error) => this.error(error));
        void shown.then((progress) => progress?.report(percent, `${percent}%`));
      });
    } finally {
      void shown?.then((progress) => progress?.done());
    }
  };

  error(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  linksFor(file: PairFile): PairLink {
    // A bracket would end the link.
    const escaped = (url: string): string => url.replaceAll('(', '%28').replaceAll(')', '%29');
    return (index) => {
      if (!this.options.revealsPairs) return escaped(`${file.uri}#L${file.document.firstLineOf(index) + 1}`);
      const target: RevealPairArguments = [file.uri, file.refOf(index)];
      return escaped(`command:${REVEAL_PAIR_COMMAND}?${encodeURIComponent(JSON.stringify(target))}`);
    };
  }

  private send(message: Promise<void>): void {
    message.catch((error) => this.error(error));
  }
}

/** With a client that shows no progress, the reporter does nothing. */
export async function showProgress(
  connection: Connection,
  title: string,
  onCancel: () => void,
): Promise<WorkDoneProgressServerReporter> {
  const progress = await connection.window.createWorkDoneProgress();
  progress.token.onCancellationRequested(onCancel);
  progress.begin(title, 0, undefined, true);
  return progress;
}
