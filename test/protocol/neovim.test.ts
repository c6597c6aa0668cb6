import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { CLI, scratch } from '../cli';
import { pair } from './fixtures';

const nvim = which.sync(process.env.NVIM_PREFIX ? join(process.env.NVIM_PREFIX, 'bin', 'nvim') : 'nvim', {
  nothrow: true,
});

test.skipIf(!nvim)('the documented Neovim set-up gets hints, hovers, diagnostics and quick fixes', () => {
  const [, documented] = /```lua\n([^]*?)```/.exec(readFileSync('docs/other-editors.md', 'utf8'))!;
  const init = documented.replace("{ 'rte', 'lsp'", `{ [[${process.execPath}]], [[${CLI}]], 'lsp'`);
  const text = pair('a', '🐈 The cat devours the mouse.', '🐈 The cat eats the mouse.', 'entials: yes');
  const cwd = scratch({ 'init.lua': init, 'a.rte': text });
  const env = { ...process.env, XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd, XDG_STATE_HOME: cwd, XDG_CACHE_HOME: cwd };
  const args = ['-u', 'init.lua', '-i', 'NONE', '-n', '--headless', 'a.rte', '-l', join(__dirname, 'neovim.lua')];
  const { status, stderr } = spawnSync(nvim!, args, { cwd, env, encoding: 'utf8', timeout: 120_000 });
  expect(status, stderr).toBe(0);
  expect(readFileSync(join(cwd, 'a.rte'), 'utf8')).toBe(text.replace('entials', 'entails'));
});
