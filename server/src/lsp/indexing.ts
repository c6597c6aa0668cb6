import type { Connection } from 'vscode-languageserver';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { indexText } from '../host/index-text';
import { BuildIndexRequest } from '../protocol/editor';
import { messageOf } from '../support/errors';
import { showProgress } from './editor';

export function registerIndexing(connection: Connection): void {
  connection.onRequest(BuildIndexRequest, async (params, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    const progress = await showProgress(connection, 'Building the count index', () => controller.abort());
    const report = (done: number, total: number): void => {
      const percent = Math.floor((100 * done) / total);
      progress.report(percent, `${percent}%`);
    };
    try {
      const { documents, words } = await indexText({ ...params, force: true }, report, controller.signal);
      return { documents, words };
    } catch (error) {
      return controller.signal.aborted ? null : new ResponseError<void>(LSPErrorCodes.RequestFailed, messageOf(error));
    } finally {
      progress.done();
    }
  });
}
