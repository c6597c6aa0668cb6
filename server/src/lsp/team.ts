import type { Connection } from 'vscode-languageserver';
import { runJob } from '../host/thread';
import type { TeamFunctions } from '../host/workers/team';
import { TeamRequest, type TeamResult } from '../protocol/team';
import { messageOf } from '../support/errors';

/** Each job has a worker of its own, so that none delays a key press. */
export function registerTeam(connection: Connection): void {
  connection.onRequest(TeamRequest, (params, token) => {
    const stop = new AbortController();
    token.onCancellationRequested(() => stop.abort());
    return runJob<TeamFunctions, TeamResult>(
      'team',
      (thread) => thread.call('runEditorJob', params),
      stop.signal,
    ).catch((error: unknown): TeamResult => ({ status: 'failed', message: messageOf(error) }));
  });
}
