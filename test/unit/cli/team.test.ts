import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { runEditorJob } from '../../../server/src/host/team/editor-job';
import { CLI, rte, scratch } from '../../cli';

const PAIR = 'pair 1\nT: A poodle sleeps.\nH: A dog sleeps.\n';

function project(files) {
  const cwd = scratch(files);
  return {
    cwd,
    run: (line: string) => rte(line.split(' '), { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}

it('goes from two sources to a release', () => {
  const { cwd, run, read } = project({
    'a.csv.gz': gzipSync('id;premise;hypothesis\n1;A poodle sleeps.;A dog sleeps.\n2;Mia runs.;Mia sprints.\n'),
    'b.jsonl': '{"id":1,"sentence1":"An oak fell.","sentence2":"A tree fell."}\n',
  });
  expect(run('import a.csv.gz b.jsonl -o c.rte').status).toBe(0);
  writeFileSync(join(cwd, 'c.rte'), `guidelines: guide.md\n${read('c.rte')}`);
  const { copies } = JSON.parse(run('split c.rte --annotators ana,bo --overlap 100% -o out --json').stdout);
  expect(read(copies[0].path)).toContain('guidelines: ../guide.md');
  for (const { path } of copies)
    writeFileSync(
      join(cwd, path),
      read(path).replace(/^H: (A)?.*/gm, (h, a) => `${h}\nentails: ${a ? 'yes' : 'no'}`),
    );
  const merge = `merge c.rte ${copies.map(({ path }) => path).join(' ')} -o c.rte`;
  expect(run(merge)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(JSON.parse(run(`${merge} --force --json`).stdout)).toMatchObject({ newVotes: 6, disputes: 0 });
  expect(JSON.parse(run('agree c.rte --by source --json').stdout)).toMatchObject({
    entails: { alpha: 1 },
    general: { alpha: null },
    groups: { 'a.csv.gz': { entails: { pairs: 2 } } },
  });
  expect(run('release c.rte --shares 1,1,1').status).toBe(0);
  const ids = ['train', 'dev', 'test'].map((part) => JSON.parse(read(`c-release/${part}.jsonl`)).id);
  expect(ids.sort()).toEqual(['a-1', 'a-2', 'b-1']);
}, 60_000);

it.each(['export a.rte --to csv -o out', 'split a.rte --annotators ana', 'merge a.rte -o out'])(
  'stops "%s" at a line that it would lose',
  (line) => {
    const { cwd, run } = project({ 'a.rte': `${PAIR}entails yes\n` });
    expect(run(line)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^rte: a.rte:4: This line is not read/),
    });
    expect(readdirSync(cwd)).toEqual(['a.rte']);
  },
  60_000,
);

describe.skipIf(process.platform === 'win32')('the old file stays whole', () => {
  const files = { 'a.rte': `${PAIR}note: ${'x'.repeat(100_000)}\n`, 'out.csv': 'old' };
  const args = [CLI, 'export', 'a.rte', '--to', 'csv', '-o', 'out.csv', '--force'];

  it('when the write fails halfway', () => {
    const { cwd, read } = project(files);
    const { status } = spawnSync('sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, ...args], {
      cwd,
      encoding: 'utf8',
    });
    expect(status).not.toBe(0);
    expect([read('out.csv'), readdirSync(cwd)]).toEqual(['old', ['a.rte', 'out.csv']]);
  }, 60_000);

  it('when the command is killed halfway', () => {
    const killer = `const fs = require('fs'), { write } = fs;
      fs.write = (fd, data) => write(fd, data.slice(0, 100), () => process.kill(process.pid, 'SIGKILL'));`;
    const { cwd, read } = project({ ...files, 'killer.cjs': killer });
    const { signal } = spawnSync(process.execPath, ['--require', './killer.cjs', ...args], { cwd });
    expect([signal, read('out.csv')]).toEqual(['SIGKILL', 'old']);
  }, 60_000);
});

describe('for the editor, a job', () => {
  it('reads unsaved text, and hands an open file back in place of writing it', async () => {
    const { cwd, read } = project({ 'a.rte': '' });
    const input = join(cwd, 'a.rte');
    const result = await runEditorJob({
      name: 'split',
      job: { input, annotators: ['ana'] },
      open: [{ path: input, text: PAIR }],
      replace: [],
    });
    expect(result).toMatchObject({
      status: 'done',
      changes: [{ path: input, text: `rounds: 1\n\n${PAIR}round: 1\n` }],
    });
    expect([read('a.rte'), read('a.1.ana.rte')]).toEqual(['', expect.stringContaining(PAIR)]);
  });

  it('names a file in a warning without its folder', async () => {
    const { cwd } = project({ 'a.csv': 'My pairs,\ntext,hypothesis\nA poodle sleeps.,A dog sleeps.\n' });
    const job = { inputs: [join(cwd, 'a.csv')], output: join(cwd, 'a.rte') };
    expect(await runEditorJob({ name: 'import', job, open: [], replace: [] })).toMatchObject({
      warnings: ['a.csv: left out above the header: line 1.'],
    });
  });

  it('writes nothing while a file is in the way', async () => {
    const { cwd, read } = project({ 'a.rte': PAIR, 'a.1.bo.rte': 'mine' });
    const result = await runEditorJob({
      name: 'split',
      job: { input: join(cwd, 'a.rte'), annotators: ['ana', 'bo'] },
      open: [],
      replace: [],
    });
    expect(result).toEqual({ status: 'exists', paths: [join(cwd, 'a.1.bo.rte')] });
    expect([read('a.rte'), existsSync(join(cwd, 'a.1.ana.rte'))]).toEqual([PAIR, false]);
  });
});
