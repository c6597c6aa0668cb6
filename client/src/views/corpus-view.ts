import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode';
import { CorpusViewRequest, GroupRequest, type CorpusPart, type Group } from '../../../server/src/protocol/views';
import type { Api } from '../api';
import type { CorpusMessage, CorpusState } from '../webviews/corpus/messages';
import { coalesced } from './coalesced';
import { asError, Panel, type Presenter } from './panel';

/** After an answer, a part is not asked for again for this long. So while labels pour in, the view costs little. */
const REST_MS: Record<CorpusPart, number> = { counts: 500, agreement: 2000, shortcuts: 3000, learning: 5000 };
const PARTS = Object.keys(REST_MS) as CorpusPart[];

/** The view of one file under one blind setting. Whatever arrives after it has ended is dropped. */
interface Watch {
  uri: string;
  scope: string;
  /** Of the document, when the figures were last asked for. */
  version?: number;
  end: CancellationTokenSource;
  refreshes: (() => Promise<void>)[];
}

export class CorpusPresenter implements Presenter<CorpusMessage> {
  readonly panel: Panel<CorpusState, CorpusMessage>;
  private watch: Watch | undefined;
  private listed: { group: Group; offset: number } | undefined;

  constructor(private readonly api: Api) {
    this.panel = new Panel(api, 'corpus', 'Corpus View', this);
    api.labelling.onDidChange(() => this.panel.isLive && this.follow());
  }

  start(): void {
    this.stop();
    this.follow();
  }

  stop(): void {
    this.watch?.end.cancel();
    this.watch = this.listed = undefined;
  }

  receive(message: CorpusMessage): Promise<void> | void {
    if (message.type === 'retry') return this.start();
    if (message.type === 'reveal') return this.watch && this.api.labelling.reveal(this.watch.uri, message.pair);
    const { group, offset } = message;
    if (group?.title !== this.listed?.group.title) this.panel.update({ list: group && { group, page: null } });
    this.listed = group ? { group, offset } : undefined;
    return this.list();
  }

  private follow(): void {
    const { client, labelling } = this.api;
    if (!labelling.state) {
      this.stop();
      return this.panel.update({ file: null });
    }
    const { document, progress } = labelling.state;
    const uri = client.code2ProtocolConverter.asUri(document.uri);
    const scope = JSON.stringify([uri, progress?.suggestions, progress?.task]);
    if (this.watch?.scope !== scope) {
      this.stop();
      const blank = Object.fromEntries(PARTS.map((part) => [part, null]));
      this.panel.update({ ...blank, file: basename(document.fileName), list: null });
      const watch: Watch = { uri, scope, end: new CancellationTokenSource(), refreshes: [] };
      watch.refreshes = PARTS.map((part) => coalesced(() => this.fetch(watch, part)));
      this.watch = watch;
    }
    if (this.watch.version === document.version) return;
    this.watch.version = document.version;
    for (const refresh of this.watch.refreshes) void refresh();
  }

  private async fetch(watch: Watch, part: CorpusPart): Promise<void> {
    const [{ uri }, { token }] = [watch, watch.end];
    if (token.isCancellationRequested) return;
    const answer = await this.api.client
      .sendRequest(CorpusViewRequest, { uri, part }, token)
      .then((value) => value && { value }, asError);
    if (token.isCancellationRequested) return;
    this.panel.update({ [part]: answer });
    await Promise.all([this.list(), sleep(REST_MS[part])]);
    // The server had not been sent the file yet, as after a restart.
    if (!answer) await this.fetch(watch, part);
  }

  private readonly list = coalesced(async () => {
    const { watch, listed } = this;
    if (!watch || !listed) return;
    const { group, offset } = listed;
    const page = await this.api.client
      .sendRequest(GroupRequest, { uri: watch.uri, group: group.title, offset })
      .then((value) => ({ value }), asError);
    if (listed === this.listed) this.panel.update({ list: { group, page } });
  });
}
