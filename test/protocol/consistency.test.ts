import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rte, scratch } from '../cli';
import { Client } from './client';
import { corpus, pair, sides, trueLabel, useServer } from './fixtures';

const server = useServer();

// More labels than the learner refits at once, so that its warm updates are in play. A few are wrong.
const TEXT = corpus(230, (n) => (n % 23 === 0 ? [] : [trueLabel(n % 50 === 4 ? 1 : n)]));

const INSERTIONS = [
  '',
  '\n',
  ' not',
  '🐈',
  '\n  ',
  '\npair p3\n',
  '\nT: A dog.\n',
  '\nentails@ana: no\n',
  pair(null, ...sides(2), 'entails: no'),
];
const edit = fc.record({
  at: fc.nat(TEXT.length - 3000),
  removed: fc.constantFrom(0, 0, 1, 8, 150),
  inserted: fc.constantFrom(...INSERTIONS),
  flips: fc.boolean(),
  waits: fc.boolean(),
});

test('after random edits, an idle server gives the same hints and diagnostics as a fresh one', async () => {
  const file = server.open(TEXT);
  await file.diagnostics();
  for (const { at, removed, inserted, flips, waits } of fc.sample(edit, 40)) {
    const label = file.text.indexOf('entails: yes', at);
    if (flips && label >= 0) file.splice(label + 9, label + 12, 'no');
    else file.splice(at, at + removed, inserted);
    if (waits) await file.hints();
  }
  const fresh = await Client.start();
  try {
    const reopened = fresh.open(file.text, file.uri);
    const diagnostics = await reopened.diagnostics();
    expect(diagnostics.length).toBeGreaterThan(5);
    expect(await file.diagnostics()).toEqual(diagnostics);
    expect(await file.hints()).toEqual(await reopened.hints());
  } finally {
    fresh.stop();
  }
  expect(server.client.messages).toEqual([]);
}, 180_000);

test('the command line gives the verdicts and the diagnostics of the editor', async () => {
  const text = `${TEXT}stray line\n`;
  const [file, cwd] = [server.open(text), scratch({ 'a.rte': text })];
  const run = (...args: string[]) =>
    rte([...args, 'a.rte', '--json'], { cwd })
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const shown = (await file.diagnostics()).map(({ range, code, message }) => ({
    line: range.start.line + 1,
    code,
    message,
  }));
  expect(shown.map(({ code }) => code)).toContain('doubted-entails');
  expect(run('check')).toMatchObject(shown);
  const percents = run('analyze').map(({ probability: p }) => `${Math.min(99, Math.round(100 * Math.max(p, 1 - p)))}%`);
  expect((await file.hinted()).match(/\d+%/g)).toEqual(percents);
}, 180_000);

test('labels change the verdicts on other pairs, and the client is told', async () => {
  const file = server.open(corpus(61));
  const verdict = async () => /pair p60‹.* · (\D+) \d+%/.exec(await file.hinted())![1];
  expect(await verdict()).toBe('entails');
  const refreshed = new Promise<void>((done) => (server.client.onHintRefresh = done));
  file.replace(
    corpus(60),
    corpus(60, (n) => [trueLabel(n + 1)]),
  );
  await refreshed;
  await file.diagnostics();
  expect(await verdict()).toBe('does not entail');
  server.client.configure({ learning: false });
  await file.diagnostics();
  expect(await verdict()).toBe('entails');
});
