import { expect, test } from 'vitest';
import { corpus, trueLabel, useServer } from './fixtures';

const server = useServer();

test('long work shows its progress and can be cancelled, and the pairs in view keep their doubts', async () => {
  const { client } = server;
  const reports: { kind: string; title?: string }[] = [];
  client.connection.onUnhandledProgress(({ token, value }) => {
    reports.push(value);
    if (value.kind === 'begin') client.notify('window/workDoneProgress/cancel', { token });
  });
  const file = server.open(corpus(30_000, (n) => [trueLabel(n === 2 ? 1 : n)]));
  expect(await file.diagnostics()).toMatchObject([{ code: 'doubted-entails' }]);
  expect(reports.map(({ title }) => title)).toContain('Judging the pairs');
  expect(reports.at(-1)).toEqual({ kind: 'end' });
});
