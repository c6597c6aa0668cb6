import { REVEAL_PAIR_COMMAND, type RevealPairArguments } from '../../../server/src/protocol/editor';
import type { Queue } from '../../../server/src/protocol/labelling';
import type { Api } from '../api';
import { registerCommand } from '../commands';
import { undoEdit } from './actions';
import { ACTION_KEYS, type Labels } from './keys';
import { registerMode } from './mode';
import { askForQueue } from './questions';
import type { Sessions } from './sessions';

export function registerLabelling(api: Api, sessions: Sessions): void {
  const { context } = api;
  registerMode(api);
  for (const { name } of ACTION_KEYS) registerCommand(context, `rte.${name}`, () => sessions.perform({ name }));
  registerCommand(context, 'rte.label', (choice?: number | Labels) =>
    sessions.perform(choice === undefined ? { name: 'labelOther' } : { name: 'label', choice }),
  );
  // A button in the editor's title passes the file's URI.
  registerCommand(context, 'rte.startLabelling', (queue?: Queue) => sessions.start(queue?.order && queue));
  registerCommand(context, 'rte.stopLabelling', () => sessions.state?.stop());
  registerCommand(context, 'rte.chooseQueue', async () => {
    const session = sessions.active;
    await session.fetchProgress();
    const queue = await askForQueue(session.progress);
    if (queue) await sessions.start(queue);
  });
  registerCommand(context, 'rte.undoEdit', () => sessions.active.cursor.enqueue(undoEdit(sessions.active)));
  registerCommand(context, 'rte.newPair', () => sessions.addPair());
  registerCommand(context, REVEAL_PAIR_COMMAND, (...[uri, pair]: RevealPairArguments) => sessions.reveal(uri, pair));
  api.onDidRefresh(() => sessions.state?.refreshProgress());
}
