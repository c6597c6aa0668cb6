import { expect, test } from 'vitest';
import { rte, scratch } from '../cli';
import { lines, type File } from './client';
import { corpus, pair, trueLabel, useServer } from './fixtures';

const server = useServer();

const dogs = (id: string, ...fields: string[]) =>
  pair(id, `A spaniel barks in yard ${id}.`, 'A dog barks loudly.', ...fields);
/** The label of p20 is wrong. */
const LABELLED = corpus(60, (n) => [trueLabel(n === 20 ? 1 : n)]);

/** Whether each surface shows something of the models for a pair. */
async function surfaces(file: File, id: string) {
  const header = file.at(`pair ${id}`);
  const range = lines(header.line, header.line + 2);
  const position = file.at('dog', `pair ${id}`);
  const tooltip = await server.client.request('inlayHint/resolve', {
    position: header,
    label: '',
    data: { uri: file.uri },
  });
  const answers = [
    await file.hints(range),
    tooltip.tooltip?.value,
    await file.hover(header),
    await file.hover(position),
    await file.ask('textDocument/documentHighlight', { position }),
    await file.ask('textDocument/completion', { position }),
    (await file.ask('rte/marks', { range })).ranges,
  ];
  return new Set(answers.map((answer) => answer?.length > 0));
}

const [ALL, NONE] = [new Set([true]), new Set([false])];

test.each([
  ['always', ALL, ALL],
  ['after-label', ALL, NONE],
  ['never', NONE, NONE],
  ['sometimes', NONE, NONE],
])('"suggestions: %s" holds on every surface', async (mode, labelled, unlabelled) => {
  const file = server.open(`suggestions: ${mode}\n${dogs('a', 'entails: no')}${dogs('b')}${dogs('c', 'skip: yes')}`);
  expect(await surfaces(file, 'a')).toEqual(labelled);
  expect(await surfaces(file, 'b')).toEqual(unlabelled);
  expect(await surfaces(file, 'c')).toEqual(unlabelled);
});

test('under after-label, a pair needs the labels of the task', async () => {
  const text = dogs('a', 'entails: no') + dogs('b', 'entails: no', 'general: mixed');
  const given = server.open(`suggestions: after-label\ntask: general\n${text}`);
  const chosen = server.open(`suggestions: after-label\n${text}`);
  await given.ask('rte/progress', { queue: { order: 'file', task: ['entails'] } });
  await chosen.ask('rte/progress', { queue: { order: 'needs-general' } });
  for (const file of [given, chosen]) {
    expect(await surfaces(file, 'a')).toEqual(NONE);
    expect(await surfaces(file, 'b')).toEqual(ALL);
  }
});

test('doubts, their fixes and the ranked orders go as soon as a file turns blind', async () => {
  const file = server.open(LABELLED + dogs('a') + dogs('b'));
  expect(await file.codes()).toEqual(['doubted-entails']);
  const [flip] = await file.actions(file.at('entails', 'pair p20'));
  file.splice(0, 0, 'suggestions: never\n');
  expect(await file.codes()).toEqual([]);
  expect((await file.actions(file.at('entails', 'pair p20'))).map(({ title }) => title)).toEqual(['Swap T and H']);
  await file.run(flip);
  expect(file.text).toContain(LABELLED);
  for (const order of ['doubted', 'least-sure']) {
    expect(await file.ask('rte/progress', { queue: { order } })).toMatchObject({ order: 'file', waiting: 2 });
    expect((await file.ask('rte/move', { to: 'next', queue: { order } })).pair.ref.id).toBe('a');
  }
});

test('the command line hides what the editor hides', () => {
  const cwd = scratch({ 'a.rte': `suggestions: never\n${LABELLED}` });
  expect(rte(['check', 'a.rte'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  const first = (...flags: string[]) =>
    JSON.parse(rte(['analyze', 'a.rte', '--json', ...flags], { cwd }).stdout.split('\n')[0]);
  expect(first()).toMatchObject({ id: 'p0', general: null, aiss: null, entails: null, probability: null, anchors: [] });
  expect(first('--unblind')).toMatchObject({ general: 'H', entails: true });
});
