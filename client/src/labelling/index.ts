import { commands } from 'vscode';
import { REVEAL_PAIR_COMMAND, type RevealPairArguments } from '../../../server/src/protocol/editor';
import type { Queue } from '../../../server/src/protocol/labelling';
import type { Api } from '../api';
import { registerCommand } from '../commands';
import { undoEdit } from './actions';
import { ACTION_KEYS, type Labels } from './keys';
import { registerMode } from './mode';
import { askForQueue } from './questions';
import type { Sessions } from './sessions';

/**
 * All keys go through one command. The editor holds back the first call of each command for a round trip, so keys
 * bound to different commands could arrive out of order, and label each other's pairs.
 */
function registerKeyCommand({ context }: Api, sessions: Sessions): void {
  registerCommand(context, 'rte.key', (key?: number | Labels | string) => {
    if (key === undefined) return undefined;
    if (typeof key !== 'string') return sessions.perform({ name: 'label', choice: key });
    if (key === 'undoEdit') return sessions.active.cursor.enqueue(undoEdit(sessions.active));
    const action = ACTION_KEYS.find(({ name }) => name === key);
    if (!action) throw new Error(`A key is bound to "${key}", which is no labelling action.`);
    return sessions.perform({ name: action.name });
  });
  // This first call goes by way of the window, so that no key has to be the first.
  void commands.executeCommand('runCommands', { commands: ['rte.key'] });
}

export function registerLabelling(api: Api, sessions: Sessions): void {
  const { context } = api;
  registerMode(context, sessions);
  for (const { name } of ACTION_KEYS) registerCommand(context, `rte.${name}`, () => sessions.perform({ name }));
  registerKeyCommand(api, sessions);
  // A button in the editor's title passes the file's URI.
  registerCommand(context, 'rte.startLabelling', (queue?: Queue) => sessions.start(queue?.order && queue));
  registerCommand(context, 'rte.stopLabelling', () => sessions.state?.stop());
  registerCommand(context, 'rte.chooseQueue', async () => {
    const session = sessions.active;
    await session.fetchProgress();
    const queue = await askForQueue(session.progress);
    if (queue) await sessions.start(queue);
  });
  registerCommand(context, 'rte.newPair', () => sessions.addPair());
  registerCommand(context, REVEAL_PAIR_COMMAND, (...[uri, pair]: RevealPairArguments) => sessions.reveal(uri, pair));
  api.onDidRefresh(() => sessions.state?.refreshProgress());
}
