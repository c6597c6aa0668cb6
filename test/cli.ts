import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');

/** Runs the built command. */
export function rte(args: string[], options: { cwd?: string; input?: string } = {}) {
  return spawnSync(process.execPath, [CLI, ...args], { ...options, encoding: 'utf8', maxBuffer: 2 ** 30 });
}

/** A folder that holds `files` and goes when the test ends. Its name has a blank and a non-ASCII letter on purpose. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rte é-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
