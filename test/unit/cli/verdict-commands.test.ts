import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeModel } from '../../../server/src/entailment/model-file';
import { rte, scratch } from '../../cli';
import { APPOSITION, NARROWING } from '../entailment/pairs';

const rteText = (pairs) => pairs.map(([t, h, entails]) => `T: ${t}\nH: ${h}\nentails: ${entails}\n\n`).join('');
const modelIn = (cwd) => decodeModel(readFileSync(join(cwd, 'm.bin')));
const matrixOf = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number));

describe('rte train and rte eval', () => {
  test('a published model is scored beside the baselines, and says what it has seen', () => {
    const pairs = [...NARROWING, ...APPOSITION];
    const cwd = scratch({ 'a.rte': `${rteText(pairs)}pair half\nT: Rain fell.\nentails: yes\n` });
    const trained = rte(['train', 'a.rte', '--published', '-C', '5', '-o', 'm.bin', '--json'], { cwd });
    expect(trained.stderr).toContain('a.rte: pair number 25 (half): H is empty; it is left out');
    expect(JSON.parse(trained.stdout).pairs).toBe(pairs.length);
    expect(modelIn(cwd).linear.features.every((weight) => weight === 0)).toBe(true);

    const scored = rte(['eval', 'a.rte', '--model', 'm.bin', '--json'], { cwd });
    expect(JSON.parse(scored.stdout)).toMatchObject({
      count: 24,
      seen: 24,
      accuracy: 1,
      confusion: { yes: { yes: 12, no: 0 }, no: { yes: 0, no: 12 } },
      baselines: { majority: { accuracy: 0.5 } },
    });
    expect(scored.stderr).toContain('has seen 24 of these 24 pairs');
  });

  test('the model keeps the variant that the flags choose', () => {
    const cwd = scratch({ 'a.rte': rteText(NARROWING) });
    rte('train a.rte -o m.bin --lexical s2 --trees none --lambda 0.7 --no-derivation'.split(' '), { cwd });
    expect(modelIn(cwd)).toMatchObject({
      kernel: { lexical: 's2', trees: 'none', lambda: 0.7 },
      anchoring: { lemma: true, derivation: false },
      supportVectors: [],
    });
  });

  test('another language trains on the lexical kernels, and is never scored with an English model', () => {
    const pairs = ['Hund', 'Fuchs', 'Igel', 'Biber', 'Dachs', 'Luchs'].flatMap((animal) => [
      [`Der ${animal} schläft im Wald.`, `Der ${animal} schläft.`, true],
      [`Der ${animal} schläft im Wald.`, `Ein Zug fährt pünktlich.`, false],
    ]);
    const cwd = scratch({
      'de.rte': `language: de\n\n${rteText(pairs)}`,
      'en.rte': `language: en\n\n${rteText(NARROWING)}`,
    });
    expect(rte(['train', 'de.rte', '-o', 'm.bin'], { cwd }).stderr).toContain('K_s takes no part');
    expect(rte(['eval', 'de.rte', '--model', 'm.bin'], { cwd }).stdout).toMatch(/Model +100\.0%/);
    expect(rte(['eval', 'en.rte', '--model', 'm.bin'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('m.bin is for "de", and en.rte is in "en"'),
    });
  });

  test.each([
    ['train one.rte -o m.bin', 'training needs both yes and no'],
    ['train none.rte -o m.bin', 'nothing to learn'],
    ['train one.rte -o none.rte', 'none.rte exists already'],
    ['train one.rte -o m.bin --lambda 2', 'must be a number'],
    ['eval one.rte --model none.rte', 'none.rte is not a verdict model'],
  ])('rte %s is refused', (command, message) => {
    const cwd = scratch({ 'one.rte': rteText([NARROWING[0]]), 'none.rte': 'T: Rain fell.\nH: Rain fell.\n' });
    expect(rte(command.split(' '), { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, 'm.bin'))).toBe(false);
  });
});

describe('rte kernel', () => {
  const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  const kept = { t: '(S (A#1 a) (B#2 b))', h: '(S (A#1 a) (B#2 b))' };
  const swapped = { t: '(S (A#7 a) (B#4 b))', h: '(S (A#4 a) (B#7 b))' };

  test('takes trees with placeholders, and one correspondence serves both', () => {
    const cwd = scratch({ 'trees.jsonl': jsonLines([kept, swapped]) });
    expect(rte(['kernel', 'trees.jsonl'], { cwd }).stdout).toBe('2 1\n1 2\n');
    expect(rte(['kernel', 'trees.jsonl', '--trees', 'plain'], { cwd }).stdout).toBe('2 2\n2 2\n');
  });

  test('parses texts', () => {
    const cwd = scratch({ 'a.rte': rteText(NARROWING.slice(0, 4)) });
    const [[self, , sameShape, otherShape]] = matrixOf(rte(['kernel', 'a.rte'], { cwd }).stdout);
    expect(self).toBe(2);
    expect(sameShape).toBeGreaterThan(otherShape);
  });

  test('names the pair whose tree is broken', () => {
    const cwd = scratch({ 'trees.jsonl': jsonLines([kept, { ...kept, h: '(S (A a)' }]) });
    expect(rte(['kernel', 'trees.jsonl'], { cwd })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/trees.jsonl: pair number 2\b.*: the tree lacks 1/),
    });
  });
});
