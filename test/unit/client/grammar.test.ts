import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { KNOWN_NAMES } from '../../../server/src/format/names';
import grammar from '../../../syntaxes/rte.tmLanguage.json';

it('gives each marked stretch of the fixtures its scope', () => {
  const tool = require.resolve('vscode-tmgrammar-test/dist/unit.js');
  const { status, stdout } = spawnSync(process.execPath, [tool, 'test/grammar/*.rte'], { encoding: 'utf8' });
  expect(stdout).toContain('run successfuly');
  expect(status, stdout).toBe(0);
});

it.each([...KNOWN_NAMES.pair, ...KNOWN_NAMES.settings])('colours %s as one of our names', (name) => {
  const { side, label, remark, tree, setting } = grammar.repository;
  const patterns = [side, label, remark, tree, setting].map(({ begin }) => new RegExp(begin.replace('(?i)', ''), 'iu'));
  expect(patterns.filter((pattern) => pattern.test(`${name}: x`))).toHaveLength(1);
});
