import { EventEmitter, type ExtensionContext } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { RefreshNotification } from '../../server/src/protocol/editor';
import type { Api } from './api';
import { registerBuildIndex } from './build-index';
import { registerFirstUse } from './first-use';
import { registerGoToPair } from './go-to-pair';
import { registerGuidelines } from './guidelines';
import { registerLabelling } from './labelling';
import { Sessions } from './labelling/sessions';
import { createLanguageClient } from './language-client';
import { registerStatusBar } from './status-bar';
import { registerTeamCommands } from './team';
import { registerViews } from './views';
import { registerVisiblePairs } from './visible-pairs';

let client: LanguageClient | undefined;

export function activate(context: ExtensionContext): void {
  client = createLanguageClient(context);
  const refreshes = new EventEmitter<{ uri: string }>();
  client.onNotification(RefreshNotification, (file) => refreshes.fire(file));
  // Requests wait for the start, and the client reports a failed one itself.
  client.start().catch(() => undefined);

  const labelling = new Sessions(context, client);
  const api: Api = { context, client, labelling, onDidRefresh: refreshes.event };
  registerLabelling(api, labelling);
  registerStatusBar(api);
  registerGoToPair(api);
  registerVisiblePairs(api);
  registerBuildIndex(api);
  registerGuidelines(api);
  registerFirstUse(api);
  registerViews(api);
  registerTeamCommands(api);
}

export async function deactivate(): Promise<void> {
  await client?.dispose();
}
