import { Uri, ViewColumn, window, type Webview, type WebviewPanel } from 'vscode';
import { messageOf } from '../../../server/src/protocol/wording';
import type { Api } from '../api';
import { showError } from '../commands';
import { editorsOf } from '../corpus-editors';

/** Fills one view and answers it. */
export interface Presenter<Message> {
  /** The page has loaded and holds nothing yet. That happens whenever its tab comes to the front. */
  start(): void;
  /** Its tab is hidden or closed. */
  stop?(): void;
  receive(message: Message): unknown;
}

/** A view shows a failure in place, so it is kept as a value. */
export const asError = (error: unknown): { error: string } => ({ error: messageOf(error) });

/** The one tab of a view, whose page is client/src/webviews/NAME. It comes back after a restart. */
export class Panel<State, Message> {
  /** Whether there is a page to send to. */
  isLive = false;
  private panel: WebviewPanel | undefined;
  /** As JSON, what the page holds. */
  private readonly sent = new Map<string, string>();
  private readonly viewType: string;

  constructor(
    private readonly api: Api,
    private readonly name: string,
    private readonly title: string,
    private readonly presenter: Presenter<Message>,
  ) {
    this.viewType = `rte.${name}View`;
    const deserializeWebviewPanel = (panel: WebviewPanel): Promise<void> => Promise.resolve(this.adopt(panel));
    api.context.subscriptions.push(window.registerWebviewPanelSerializer(this.viewType, { deserializeWebviewPanel }));
  }

  /** Opens it beside the text, with the focus. */
  show(): void {
    if (this.panel) return this.panel.reveal();
    const document = this.api.labelling.state?.document;
    const textColumn = document && editorsOf(document).at(0)?.viewColumn;
    this.adopt(window.createWebviewPanel(this.viewType, this.title, textColumn ? textColumn + 1 : ViewColumn.Beside));
  }

  /** Sends only what has changed, so that the page redraws nothing else. */
  update(state: Partial<State>): void {
    if (!this.isLive) return;
    const changes = Object.entries(state).filter(([name, value]) => {
      const [old, json] = [this.sent.get(name), JSON.stringify(value)];
      this.sent.set(name, json);
      return json !== old;
    });
    if (changes.length > 0) void this.panel?.webview.postMessage(Object.fromEntries(changes));
  }

  private adopt(panel: WebviewPanel): void {
    // A restored tab reports itself only once it is looked at, by when another may have been opened.
    this.panel?.dispose();
    this.panel = panel;
    const { extensionUri } = this.api.context;
    const folder = Uri.joinPath(extensionUri, 'dist', 'webviews');
    panel.iconPath = Uri.joinPath(extensionUri, 'media', 'icon.png');
    panel.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    panel.webview.html = this.page(panel.webview, folder);
    panel.webview.onDidReceiveMessage((message: Message | 'ready') => this.receive(message).catch(showError));
    panel.onDidChangeViewState(() => panel.visible || this.stop());
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.stop();
    });
  }

  private async receive(message: Message | 'ready'): Promise<unknown> {
    if (message !== 'ready') return await this.presenter.receive(message);
    this.isLive = true;
    this.sent.clear();
    return this.presenter.start();
  }

  private stop(): void {
    this.isLive = false;
    this.presenter.stop?.();
  }

  private page(webview: Webview, folder: Uri): string {
    const source = (suffix: string): string =>
      webview.asWebviewUri(Uri.joinPath(folder, this.name + suffix)).toString();
    const policy = `default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}`;
    return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${this.title}</title>
    <link rel="stylesheet" href="${source('.css')}">
  </head>
  <body><script src="${source('.js')}"></script></body>
</html>`;
  }
}
