import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { rte, scratch } from '../../cli';

vi.setConfig({ testTimeout: 60_000 });

const PAIR = 'pair 1\nT: A poodle sleeps.\nH: A dog sleeps.\n';
const SHEET = 'text,hypothesis\nEin Pudel schläft.,Ein Tier schläft.\n';

it('exports in the format that the name of the output promises', () => {
  const cwd = scratch({ 'a.rte': PAIR });
  expect(rte(['export', 'a.rte', '-o', 'b.TSV'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'b.TSV'), 'utf8')).toContain('A poodle sleeps.\tA dog sleeps.');
});

it.each(['import a.csv -o a.csv', 'merge a.rte -o a.csv', 'export a.rte --to csv -o a.rte'])(
  'refuses "%s", which would leave a file in the wrong format',
  (line) => {
    const files = { 'a.rte': PAIR, 'a.csv': SHEET };
    const cwd = scratch(files);
    expect(rte([...line.split(' '), '--force'], { cwd }).status).toBe(2);
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  },
);

it('takes a full name as one annotator', () => {
  const cwd = scratch({ 'a.rte': PAIR });
  rte(['split', 'a.rte', '--annotators', 'Ana Silva, bo'], { cwd });
  expect(readdirSync(cwd).sort()).toEqual(['a.1.ana-silva.rte', 'a.1.bo.rte', 'a.rte']);
});

it('takes the language of a sheet from its count index', () => {
  const cwd = scratch({ 'a.csv': SHEET, 'a.txt': 'Pudel Tier\nTier Katze\nTier Vogel\n'.repeat(20) });
  expect(rte(['index', 'a.txt', '--language', 'German', '-o', 'de.bin'], { cwd }).stdout).toContain('language: de');
  const { stdout } = rte(['analyze', 'a.csv', '--counts', 'de.bin', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ aiss: { general: 'H' }, entails: null });
});

it.each([
  [`language: Germn\n${PAIR}`, 'a.rte: "Germn" cannot be read as "language"'],
  ['no pair here\n', 'a.rte:1: this line is not read'],
])('does not analyse %j, and names the cause', (text, cause) => {
  const { status, stderr } = rte(['analyze', 'a.rte'], { cwd: scratch({ 'a.rte': text }) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it.each([[[]], [['--tokenized']]])('parses %j the lines around one that is too long', (flags) => {
  const { status, stdout, stderr } = rte(['parse', ...flags], { input: `Go\n${'a cat '.repeat(1e6)}\nGo\n` });
  expect(stdout).toMatch(/^\(ROOT.*\n\n\(ROOT.*\n$/);
  expect([status, stderr]).toEqual([2, expect.stringContaining('line 2')]);
});

it("keeps a file's control characters from the terminal", () => {
  const { stderr } = rte(['import', 'a.csv'], { cwd: scratch({ 'a.csv': 'text,hypothesis,label\na,b,\u009b2J\n' }) });
  expect(stderr).toContain('" 2J"');
});

it("says how to merge two people's plain copies, and then counts all their votes", () => {
  const [yes, no] = ['yes', 'no'].map((label) => `${PAIR}entails: ${label}\n`);
  const cwd = scratch({ a: yes, b: no, c: `annotator: Ana Silva\n${yes}`, d: `annotator: bo\n${no}` });
  expect(rte(['merge', 'a', 'b'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('annotator: NAME'),
  });
  expect(rte(['merge', 'c', 'd'], { cwd }).stdout).toContain('entails@ana-silva: yes\nentails@bo: no');
});
