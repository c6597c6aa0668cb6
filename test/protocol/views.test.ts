import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { teamCorpus } from '../views-corpus';
import { Client, type File } from './client';

const CAT = 'T: 😀 The black cat devours the mouse (at night).\nH: The black cat eats the grey mouse.\n';

let client: Client;
beforeAll(async () => void (client = await Client.start()));
afterAll(() => client.stop());

async function firstPair(file: File) {
  const { pair } = await file.ask('rte/move', {
    from: { line: file.at('T:').line, version: file.version },
    to: 'here',
    queue: { order: 'file' },
  });
  return { pair: pair.ref };
}

describe('the pair view', () => {
  it('marks the words as they were typed, each difference once', async () => {
    const file = client.open(CAT);
    const { t, h } = await file.ask('rte/pairView', await firstPair(file));
    const { links, unsupported, trees } = await file.ask('rte/reading', await firstPair(file));
    const words = (text, stretch) => stretch && text.slice(stretch.start, stretch.end);
    const marks = links.map((link) => [link.type, words(t, link.t), words(h, link.h), link.arrow]);
    expect(marks).toContainEqual(['same', 'black cat', 'black cat', null]);
    expect(marks.filter(([, word]) => word === 'devours')).toEqual([['anchor', 'devours', 'eats', 'up']]);
    expect(unsupported.map((stretch) => words(h, stretch))).toEqual(['grey']);
    const leaves = (node) => (node.word ? [node] : node.children.flatMap(leaves));
    const pruned = leaves(trees.t).filter((leaf) => leaf.pruned);
    expect(pruned.map(({ word }) => word)).toEqual(expect.arrayContaining(['at', 'night']));
    expect(leaves(trees.t).map(({ word }) => word)).toContain('(');
  });

  it('withholds the reading and machines’ votes from a hidden pair', async () => {
    const file = client.open(`suggestions: after-label\nmachines: bot\n\n${CAT}entails@bot: no\nnote@a: hard\n`);
    const seen = async () => {
      const { ballots } = await file.ask('rte/pairView', await firstPair(file));
      return [await file.ask('rte/reading', await firstPair(file)), ballots.map(({ annotator }) => annotator)];
    };
    expect(await seen()).toEqual([{ status: 'hidden', mode: 'after-label' }, ['a']]);
    file.replace('note@a', 'entails: no\nnote@a');
    expect(await seen()).toEqual([expect.objectContaining({ status: 'shown' }), ['bot', 'a']]);
    file.replace('after-label', 'never');
    expect(await seen()).toEqual([{ status: 'hidden', mode: 'never' }, ['a']]);
  });

  it('gives no reading for a text that has changed since it was shown', async () => {
    const file = client.open(`pair cat\n${CAT}`);
    const shown = await firstPair(file);
    file.replace('black', 'white');
    expect(await file.ask('rte/reading', shown)).toBeNull();
  });
});

describe('the corpus view', () => {
  it('pages through the pairs behind a figure, wherever they have moved', async () => {
    const file = client.open(teamCorpus(200));
    const { progress } = await file.ask('rte/corpusView', { part: 'counts' });
    file.splice(0, 0, 'pair new\nT: a\nH: b\n\n');
    const { total, pairs } = await file.ask('rte/group', { group: progress[3].title, offset: 50 });
    expect([total, pairs.length]).toEqual([60, 10]);
    expect(pairs.at(-1)).toMatchObject({ ref: { id: 'g200' }, cursor: file.at('pair g200') });
  });

  it('studies every labelled pair that is shown, and no other', async () => {
    const file = client.open(`suggestions: after-label\n\n${teamCorpus(40)}\n${CAT}entails@a: yes\n`);
    expect(await file.ask('rte/corpusView', { part: 'shortcuts' })).toMatchObject({ status: 'shown', pairs: 28 });
  });

  it('withholds figures and their pairs once the file turns blind, even while they are worked out', async () => {
    const file = client.open(teamCorpus(60));
    const { baselines } = await file.ask('rte/corpusView', { part: 'shortcuts' });
    const listing = () => file.ask('rte/group', { group: baselines[0].predicted.title, offset: 0 });
    expect((await listing()).total).toBe(baselines[0].predicted.count);
    const learning = file.ask('rte/corpusView', { part: 'learning' });
    file.splice(0, 0, 'suggestions: never\n\n');
    expect(await learning).toEqual({ status: 'hidden', mode: 'never' });
    expect(await listing()).toEqual({ total: 0, offset: 0, pairs: [] });
  });
});
