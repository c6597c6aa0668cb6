import { describe, expect, test } from 'vitest';
import type { File } from './client';
import { corpus, pair, plain, trueLabel, useServer } from './fixtures';

const server = useServer();

async function actionAt(file: File, text: string, title: string) {
  await file.diagnostics();
  const actions = await file.actions(file.at(text));
  expect(actions.map((action) => action.title)).toContain(title);
  return actions.find((action) => action.title === title)!;
}

/** Labelled rightly, but for the pair p20. */
const ONE_WRONG = corpus(60, (n) => [n === 20 ? 'entails:  no' : trueLabel(n)]);

describe('a doubt', () => {
  test('stands on the wrong label alone, and its fix flips that label and nothing else', async () => {
    const file = server.open(ONE_WRONG);
    const [doubt, ...others] = await file.diagnostics();
    expect(others).toEqual([]);
    expect(doubt).toMatchObject({
      code: 'doubted-entails',
      severity: 3,
      range: { start: file.at('no', 'entails:  no') },
    });
    expect(doubt.message).toMatch(/\d\d% sure that T entails H/);
    await file.run(await actionAt(file, 'entails:  no', 'Change to "yes"'));
    expect(file.text).toBe(corpus(60, (n) => [trueLabel(n)]));
    expect(await file.codes()).toEqual([]);
  });

  test('can be dismissed in the file, or switched off', async () => {
    const file = server.open(ONE_WRONG);
    server.client.configure({ doubts: false });
    expect(await file.codes()).toEqual([]);
    server.client.configure({});
    await file.run(await actionAt(file, 'entails:  no', 'Keep "no" and stop asking'));
    expect(file.text).toContain('entails:  no\nconfirmed: entails=no\n');
    expect(await file.codes()).toEqual([]);
  });

  test('of "general" is raised only against the opposite side', async () => {
    const file = server.open(plain('a', 'general: T') + corpus(1, () => ['general: mixed']));
    expect(await file.codes()).toEqual(['doubted-general']);
    await file.run(await actionAt(file, 'general: T', 'Change to "H"'));
    expect(await file.codes()).toEqual([]);
  });
});

describe('a fix from a stale menu', () => {
  const TWO = corpus(2, () => ['entials: yes']);

  test('finds its pair after edits above it, even one made as it is applied', async () => {
    const file = server.open(TWO);
    const fix = await actionAt(file, 'entials', 'Change to "entails"');
    file.splice(0, 0, plain('x', 'entials: yes'));
    server.client.beforeEdit = () => {
      server.client.beforeEdit = () => {};
      file.splice(0, 0, plain('y'));
    };
    await file.run(fix);
    expect(file.text).toBe(plain('y') + plain('x', 'entials: yes') + TWO.replace('entials', 'entails'));
  });

  test('changes nothing once its pair is gone, and says so', async () => {
    const file = server.open(TWO);
    const fix = await actionAt(file, 'entials', 'Change to "entails"');
    file.splice(0, TWO.indexOf('pair p1'), '');
    await file.run(fix);
    expect(file.text).toBe(TWO.slice(TWO.indexOf('pair p1')));
    expect(server.client.messages.at(-1)).toContain('Nothing was changed');
  });
});

test('a dispute says who said what, and one vote can be taken as gold', async () => {
  const file = server.open(
    plain('a', 'entails@ana: yes', 'entails@bo: no', 'note@bo: odd') + corpus(1, () => ['skip: yes']),
  );
  const [dispute, ...others] = await file.diagnostics();
  expect(others).toEqual([]);
  expect(dispute).toMatchObject({ code: 'disputed-label', message: expect.stringMatching(/ana yes, bo no.*odd/) });
  await file.run(await actionAt(file, 'entails@ana', 'Take ana\'s "entails: yes"'));
  expect(file.text).toContain('note@bo: odd\nentails: yes\nconfirmed: entails=yes\n');
  expect(await file.codes()).toEqual([]);
});

test('a pair can be given an id, and have its sides swapped', async () => {
  const file = server.open(pair(null, 'A dog barks.', 'An animal barks.', 'entails: yes', 'general: H'));
  await file.run(await actionAt(file, 'T:', 'Give this pair an id'));
  await file.run(await actionAt(file, 'T:', 'Swap T and H'));
  expect(file.text).toMatch(/^pair \S+\nT: An animal barks.\nH: A dog barks.\ngeneral: T\n/);
});

describe('labels that cannot all be right', () => {
  const [rain, wet] = ['It rains.', 'It is wet.'];
  const warnings = async (...pairs: string[]) =>
    (await server.open(`suggestions: never\n${pairs.join('')}`).diagnostics()).map(({ code }) => code);

  test.each([
    [['entails: yes', 'entails: no'], 2],
    [['entails: neutral', 'entails: contradiction'], 2],
    [['entails: no', 'entails: contradiction'], 0],
    [['general: H', 'general: same'], 2],
    [['entails: yes', 'general: T'], 0],
  ])('on copies: %j', async ([one, other], count) => {
    const codes = await warnings(pair('a', rain, wet, one), pair('b', 'it  rains', wet, other));
    expect(codes).toEqual(Array(count).fill('labelled-two-ways'));
  });

  test.each([
    [['general: H', 'general: H'], 2],
    [['general: H', 'general: T'], 0],
    [['entails: yes', 'entails: contradiction'], 2],
    [['entails: yes', 'entails: no'], 0],
  ])('on a pair and its reverse: %j', async ([one, other], count) => {
    const codes = await warnings(pair('a', rain, wet, one), pair('b', wet, rain, other));
    expect(codes).toEqual(Array(count).fill('contradicting-labels'));
  });

  test('on a pair whose sides are the same', async () => {
    expect(await warnings(pair('a', rain, rain, 'entails: no', 'general: same'))).toEqual(['contradicting-labels']);
  });
});

test('two pairs with one id each get an error until either changes', async () => {
  const file = server.open(corpus(3).replace('pair p2', 'pair p0'));
  expect(await file.codes()).toEqual(['repeated-id', 'repeated-id']);
  file.replace('pair p0', 'pair first');
  expect(await file.codes()).toEqual([]);
});
