import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { CLI, rte, scratch } from '../cli';
import { Client } from './client';
import { corpus, pair, plain, trueLabel } from './fixtures';

const records = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('rte analyze', () => {
  const CAT = pair('007', 'The cat devours the mouse.', 'The cat eats the mouse.');

  test('prints an object a pair, in file order, and names a pair that it cannot analyse', () => {
    const cwd = scratch({ 'a.rte.gz': gzipSync(CAT + pair(null, 'It rains.', '') + plain('z', 'stray')) });
    const { status, stdout, stderr } = rte(['analyze', 'a.rte.gz', '--json'], { cwd });
    const [cat, empty, last] = records(stdout);
    expect(status).toBe(0);
    expect(cat).toMatchObject({ id: '007', general: 'H', aiss: { general: 'H' }, entails: true });
    expect(cat.aiss.th).toBeLessThan(cat.aiss.ht);
    expect(cat.probability).toBeGreaterThan(0.5);
    expect(cat.anchors).toContainEqual({ t: 'devours', h: 'eats', relation: 'hypernym', arrow: 'up', placeholder: 2 });
    expect(empty).toMatchObject({ id: null, general: null, entails: null, probability: null, anchors: [] });
    expect(stderr).toContain('pair number 2: H is empty');
    expect(stderr).toContain('a.rte.gz:11: this line is not read');
    expect(last.id).toBe('z');
  });

  test('reads other formats, and prints words by default', () => {
    const cwd = scratch({ 'a.csv': 'id,premise,hypothesis\nx,The cat devours\x1b it.,The cat eats it.\n' });
    const { stdout } = rte(['analyze', 'a.csv'], { cwd });
    expect(stdout).toMatch(/^pair x: .*\d\d%\n[^]*↑ devours → eats/);
    expect(stdout).not.toContain('\x1b');
  });

  test("ignores the file's labels with --no-adapt", () => {
    const cwd = scratch({ 'a.rte': corpus(60, (n) => [trueLabel(n + 1)]) });
    const first = (...flags: string[]) =>
      records(rte(['analyze', 'a.rte', '--json', ...flags], { cwd }).stdout)[0].entails;
    expect([first(), first('--no-adapt')]).toEqual([false, true]);
  });

  test.each(['gone.rte', 'a.rte --model gone.bin', 'a.rte --counts gone.bin'])(
    'refuses what it cannot read: %j',
    (args) => {
      const result = rte(['analyze', ...args.split(' ')], { cwd: scratch({ 'a.rte': CAT }) });
      expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^rte: .*gone.*\n$/) });
    },
  );
});

test('rte check exits with 1 for an error, and with 2 for a file that it cannot read', () => {
  const cwd = scratch({
    'warned.rte': plain('a', 'entials: yes'),
    'broken.rte': plain('a', 'entails: 1'),
    'misnamed.txt': plain('a', 'entails yes'),
    'twice.csv': 'id,premise,hypothesis,label\nx,a,b,yes\ny,a,b,no\n',
  });
  const check = (...files: string[]) => rte(['check', ...files], { cwd });
  expect(check('warned.rte')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^warned.rte:4:1: warning: .* \[misspelt-field\]\n$/),
  });
  expect(check('broken.rte', 'warned.rte')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('broken.rte:4:10: error: '),
  });
  expect(check('misnamed.txt')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('misnamed.txt:4:1: error: '),
  });
  expect(check('gone.rte', 'twice.csv')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('twice.csv: pair x: warning: '),
  });
});

test('rte lsp serves, and exits when it is told to', async () => {
  const client = await Client.start({ command: [CLI, 'lsp', '--stdio'] });
  expect(await client.open(plain('a')).hinted()).toContain('H is more general');
  const exited = new Promise((done) => client.process.on('exit', done));
  await client.connection.sendRequest('shutdown');
  await client.connection.sendNotification('exit');
  expect(await exited).toBe(0);
});
