import { setTimeout as sleep } from 'node:timers/promises';
import { commands, window, type QuickPickItem } from 'vscode';
import { SearchRequest, type FoundPair } from '../../server/src/protocol/labelling';
import type { PairRef } from '../../server/src/protocol/pairs';
import type { Api } from './api';
import { registerCommand, showError } from './commands';
import { plainText } from './plain-text';

interface PairItem extends QuickPickItem {
  ref: PairRef;
}

function itemFor({ ref, number, t, h, labels }: FoundPair): PairItem {
  return {
    ref,
    label: plainText(`${ref.id ?? `#${number}`}  ·  H: ${h}`),
    description: plainText(labels),
    detail: plainText(`T: ${t}`),
    // The server has done the filtering, in the whole of each text.
    alwaysShow: true,
  };
}

function pickPair({ client }: Api, uri: string): Promise<PairItem | undefined> {
  const list = window.createQuickPick<PairItem>();
  list.placeholder = 'An id, a number, or words of the pair';
  let latest: Promise<void>;
  const search = async (query: string): Promise<void> => {
    list.busy = true;
    const found = await client.sendRequest(SearchRequest, { uri, query });
    if (query !== list.value) return;
    list.items = found.map(itemFor);
    list.activeItems = list.items.slice(0, 1);
    // The window names a row by its position, so its choice counts only once it has these rows. They leave on a timer.
    await sleep(0);
    await commands.executeCommand('noop');
    if (query === list.value) list.busy = false;
  };
  list.onDidChangeValue((query) => (latest = search(query).catch(showError)));
  latest = search('').catch(showError);
  list.show();
  return new Promise<PairItem | undefined>((resolve) => {
    // Enter can come before the answer to what was typed.
    list.onDidAccept(() =>
      resolve(list.busy ? latest.then(() => list.items[0]) : (list.selectedItems[0] ?? list.items[0])),
    );
    list.onDidHide(() => resolve(undefined));
  }).finally(() => void list.dispose());
}

export function registerGoToPair(api: Api): void {
  registerCommand(api.context, 'rte.goToPair', async () => {
    const document = api.labelling.state?.document;
    if (!document) return;
    const uri = api.client.code2ProtocolConverter.asUri(document.uri);
    const picked = await pickPair(api, uri);
    if (picked) await api.labelling.reveal(uri, picked.ref);
  });
}
