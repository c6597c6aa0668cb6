import { setTimeout as sleep } from 'node:timers/promises';
import { workspace } from 'vscode';
import { PairViewRequest, ReadingRequest, type PairView } from '../../../server/src/protocol/views';
import { messageOf } from '../../../server/src/protocol/wording';
import type { Api } from '../api';
import { guidelinesUri } from '../guidelines';
import type { PairMessage, PairState } from '../webviews/pair/messages';
import { coalesced } from './coalesced';
import { asError, Panel, type Presenter } from './panel';

/** A new pair waits this long for its reading, so that it is usually drawn once and whole. */
const GRACE_MS = 25;
const MAX_GUIDELINES_BYTES = 200_000;

interface Shown {
  pair: PairView;
  reading: PairState['reading'];
}

export class PairPresenter implements Presenter<PairMessage> {
  readonly panel: Panel<PairState, PairMessage>;
  private shown: Shown | undefined;
  private guidelinesPath: string | undefined;

  constructor(private readonly api: Api) {
    this.panel = new Panel(api, 'pair', 'Pair View', this);
    api.labelling.onDidChange(() => this.panel.isLive && this.follow());
    api.onDidRefresh(() => this.panel.isLive && this.follow().then(this.read));
  }

  start(): void {
    this.shown = undefined;
    void this.follow();
  }

  async receive(message: PairMessage): Promise<void> {
    if (message.type === 'guidelines') return this.sendGuidelines();
    const { action, on } = message;
    // A note can be finished after another file has come to the front.
    if (on && on.uri !== this.shown?.pair.uri) await this.api.labelling.reveal(on.uri, on.ref);
    return this.api.labelling.perform(action, on?.ref);
  }

  /** Shows the pair at the cursor. It waits neither for the text editor nor, for long, for the models. */
  private readonly follow = coalesced(async () => {
    const { client, labelling } = this.api;
    const { state } = labelling;
    if (!state?.pair) return this.clear(state ? 'no-pair' : 'no-file');
    const uri = client.code2ProtocolConverter.asUri(state.document.uri);
    const ref = state.coming ?? state.pair.ref;
    const pair = await client.sendRequest(PairViewRequest, { uri, pair: ref }).catch(asError);
    if (!pair || 'error' in pair) return this.clear(pair ?? 'no-pair');

    if (this.shown && readsAlike(this.shown.pair, pair)) this.shown.pair = pair;
    else {
      this.shown = { pair, reading: null };
      await Promise.race([this.read(), sleep(GRACE_MS)]);
    }
    this.send();
    if (this.guidelinesPath && this.guidelinesPath !== guidelinesUri(this.api).path) await this.sendGuidelines();
  });

  private readonly read = coalesced(async () => {
    const { shown } = this;
    if (!shown) return;
    shown.reading = await this.api.client
      .sendRequest(ReadingRequest, { uri: shown.pair.uri, pair: shown.pair.ref })
      .catch((error) => ({ status: 'unavailable', reason: messageOf(error) }) as const);
    if (shown === this.shown) this.send();
  });

  private clear(pair: PairState['pair']): void {
    this.shown = undefined;
    this.send({ pair, reading: null });
  }

  private send(content: Pick<PairState, 'pair' | 'reading'> | undefined = this.shown): void {
    const progress = this.api.labelling.state?.progress ?? null;
    if (content) this.panel.update({ pair: content.pair, reading: content.reading, progress });
  }

  private async sendGuidelines(): Promise<void> {
    const uri = guidelinesUri(this.api);
    this.guidelinesPath = uri.path;
    try {
      const { size } = await workspace.fs.stat(uri);
      if (size > MAX_GUIDELINES_BYTES) throw new Error(`it is over the limit of ${MAX_GUIDELINES_BYTES / 1000} kB`);
      this.panel.update({ guidelines: { text: (await workspace.openTextDocument(uri)).getText() } });
    } catch (error) {
      this.panel.update({ guidelines: { error: `${uri.fsPath} cannot be shown: ${messageOf(error)}` } });
    }
  }
}

const readsAlike = (a: PairView, b: PairView): boolean =>
  a.uri === b.uri && a.ref.key === b.ref.key && a.ref.hash === b.ref.hash && a.hiddenBy === b.hiddenBy;
