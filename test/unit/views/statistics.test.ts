import { describe, expect, it } from 'vitest';
import { analysePair } from '../../../server/src/alignment/analyse';
import { agreementOf } from '../../../server/src/corpus/agreement';
import { studyAgreement } from '../../../server/src/corpus/statistics-agreement';
import { LearningCurve } from '../../../server/src/corpus/statistics-learning';
import { studyShortcuts } from '../../../server/src/corpus/statistics-shortcuts';
import { toExample } from '../../../server/src/entailment/example';
import { finish } from '../../../server/src/entailment/steps';
import { PairFile } from '../../../server/src/features/pair-file';
import { countsOf } from '../../../server/src/features/views/counts';
import { packVotes, unpackVotes } from '../../../server/src/features/views/packed-votes';
import { trainingLabel } from '../../../server/src/format/labels';
import { sidesOf } from '../../../server/src/format/pair';
import { readRte } from '../../../server/src/format/reader';
import { loadResources } from '../../../server/src/host/resources';
import { seededRandom } from '../../../server/src/support/random';
import { teamCorpus } from '../../views-corpus';

const withFields = (...fields: string[]) => fields.map((each, i) => `T: t${i}\nH: h${i}\n${each}\n`).join('\n');
const NO_MACHINES = new Set<string>();

describe('counts', () => {
  const file = new PairFile(
    'file:///a.rte',
    withFields(
      'entails: yes\ngeneral: H\nkind: syntactic, semantic',
      'entails: yes\ngeneral: H\nkind: syntactic',
      'entails@a: no\nentails@b: no\ngeneral: H',
      'entails: yes\ngeneral: H\nskip: garbled',
      'unsure: yes',
      'entails@a: yes\nentails@b: no',
      '',
    ),
  );
  const { figures, members } = finish(countsOf(file, file.entries.slice(1)));
  const pairsOf = (groups) => Object.fromEntries(groups.map(({ name, title }) => [name, members.get(title)]));

  it('puts each pair in one state', () => {
    expect(pairsOf(figures.progress)).toEqual({ labelled: [0, 1, 2], unsure: [4], skipped: [3], waiting: [5, 6] });
    expect(members.get(figures.disputes.title)).toEqual([3, 4, 5]);
  });

  it('counts derived labels, and none of a pair that is set aside', () => {
    expect(pairsOf(figures.balance[0].values)).toEqual({ yes: [0, 1], no: [2] });
    expect(figures.table.map(({ cells }) => cells.map(({ count }) => count))).toEqual([
      [2, 0, 0, 0, 0],
      [1, 0, 0, 0, 0],
    ]);
  });

  it('gives both senses of entailment by generality', () => {
    expect(pairsOf(Object.values(figures.byGenerality))).toEqual({ 'broad sense': [0, 1], 'strict sense': [0] });
  });
});

describe('agreement', () => {
  it('lists the pairs whose first votes differ, without machines', () => {
    const { pairs } = readRte(
      withFields(
        'entails@a: yes\nentails@b: yes\nentails@bot: no',
        'entails@a: no\nentails@b: neutral',
        'entails@a: yes\nentails@b: yes\nfirst-entails@b: no',
        'entails@a: yes\nentails@c: no',
        'entails@a: yes',
      ),
    );
    const { figures, members } = studyAgreement(pairs, new Set(['bot']));
    const [{ agreed, disagreed, kappas }] = figures;
    const groups = [agreed, disagreed, ...kappas.map((couple) => couple.disagreed)];
    expect(groups.map(({ title }) => members.get(title))).toEqual([[0, 1], [2, 3], [2], [3]]);
  });

  it('is the same after the votes are packed for the worker', () => {
    const { pairs } = readRte(`${teamCorpus(60)}\n${withFields('other-entails@a: x\nfirst-entails@b: no')}`);
    expect(agreementOf(unpackVotes(finish(packVotes(pairs))), NO_MACHINES)).toEqual(agreementOf(pairs, NO_MACHINES));
  });
});

describe('shortcuts', () => {
  const random = seededRandom(3);
  const labels = Array.from({ length: 300 }, () => random() < 0.5);
  const study = (verb) =>
    studyShortcuts(
      labels.map((entails, i) => ({ t: `Cart ${i} left.`, h: `It ${verb(entails)}.`, entails })),
      'en',
    ).figures;

  it('finds a word of H that gives the label away', () => {
    const { baselines, cues } = study((entails) => (entails ? 'moved' : 'stayed'));
    expect(baselines.filter(({ isReal }) => isReal).map(({ name }) => name)).toEqual(['H alone']);
    expect(cues.find(({ word }) => word === 'stayed')).toMatchObject({ entails: false, share: 1 });
  });

  it('finds none in labels that the words do not tell', () => {
    const { baselines, cues } = study(() => 'moved');
    expect([...baselines.filter(({ isReal }) => isReal), ...cues]).toEqual([]);
  });
});

describe('the learning curve', () => {
  const { resources } = loadResources();
  const labelled = readRte(teamCorpus(160)).pairs.flatMap((pair) => {
    const entails = trainingLabel(pair, NO_MACHINES);
    return entails === undefined ? [] : { example: toExample(analysePair(sidesOf(pair), resources)), entails };
  });
  const study = (pairs, curve = new LearningCurve(null)) => finish(curve.study(pairs));

  it('rises on regular pairs, and names those that it misjudges', () => {
    const { figures, members } = study(labelled);
    expect(figures.curve.map(({ labels }) => labels)).toEqual([20, 50, 100, 112]);
    const { accuracy, judged, missed } = figures.curve.at(-1)!;
    expect(accuracy).toBeGreaterThan(0.8);
    expect(members.get(missed.title)).toHaveLength(Math.round(judged * (1 - accuracy)));
  });

  it('does not credit the model with random labels', () => {
    const random = seededRandom(5);
    const byHash = new Map(labelled.map(({ example }) => [example.hash, random() < 0.5]));
    const { curve } = study(labelled.map(({ example }) => ({ example, entails: byHash.get(example.hash) }))).figures;
    expect(curve.at(-1)!.accuracy).toBeLessThan(0.65);
  });

  it('is the same after an edit as when it is made afresh', () => {
    const used = new LearningCurve(null);
    study(labelled, used);
    const edited = labelled.with(30, { ...labelled[30], entails: !labelled[30].entails }).with(70, null);
    expect(study(edited, used)).toEqual(study(edited));
  });
});
