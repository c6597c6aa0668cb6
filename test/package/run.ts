// `npm run test:package`: makes both packages and uses each as a stranger would, outside the checkout.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Workbench } from '../editor/workbench';

const VSIX = resolve('build/rte-annotator.vsix');
const home = mkdtempSync(join(tmpdir(), 'rte é-'));
const run = (command: string, cwd?: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

before(() => void run('npm run package'));
after(() => rmSync(home, { recursive: true, force: true }));

function installAndUse(source: string, ...flags: string[]) {
  const folder = mkdtempSync(join(home, 'project '));
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install ${flags.join(' ')} "${source}"`, folder);
  copyFileSync('examples/tour.rte', join(folder, 'größe 1.rte'));
  const [first] = run('npx --offline rte analyze "größe 1.rte" --json', folder).split('\n');
  assert.deepEqual([JSON.parse(first).general, JSON.parse(first).entails], ['H', true]);
  return folder;
}

void test('the tarball installs with no network, and its command, library and types work', () => {
  const folder = installAndUse(resolve('build/rte-annotator.tgz'), '--offline');
  for (const name of ['example.mjs', 'example.mts']) copyFileSync('examples/library.mjs', join(folder, name));
  assert.equal(run('node example.mjs', folder).trim(), 'H true');
  run(`node "${require.resolve('typescript/bin/tsc')}" --noEmit --strict --module node20 example.mts`, folder);
});

void test('the last commit installs from a git URL', () => {
  installAndUse(`git+${pathToFileURL(resolve('.'))}#${run('git rev-parse HEAD').trim()}`);
});

void test('the VSIX is at most 40 MB', () => {
  assert.ok(statSync(VSIX).size <= 40e6);
});

void test('the VSIX shows hints in a clean profile', { skip: !process.env.CODE_SERVER }, async (context) => {
  const editor = new Workbench();
  context.after(() => editor.close());
  await editor.start({ extension: VSIX });
  await editor.open('tour.rte', readFileSync('examples/tour.rte', 'utf8'));
  await editor.shows(/H is more general ↑ · entails \d+%/);
});
