import fc from 'fast-check';
import { alpha } from 'krippendorff';
import { describe, expect, it } from 'vitest';
import { agreementOf } from '../../../server/src/corpus/agreement';
import { describeDispute, disputeOf } from '../../../server/src/corpus/disputes';
import { filtered } from '../../../server/src/corpus/filter';
import { merge } from '../../../server/src/corpus/merge/merge';
import { datasetCard } from '../../../server/src/corpus/release/card';
import { release } from '../../../server/src/corpus/release/release';
import { senseAgreement } from '../../../server/src/corpus/sense-agreement';
import { split } from '../../../server/src/corpus/split';
import { RteDocument } from '../../../server/src/format/document';
import { sidesOf } from '../../../server/src/format/pair';
import { problemsOf } from '../../../server/src/format/problems';
import { readRte } from '../../../server/src/format/reader';
import { writeRte } from '../../../server/src/format/writer';
import { records } from '../format/arbitraries';

const pair = (id, ...lines: string[]) => [`pair ${id}`, `T: text ${id}`, `H: claim ${id}`, ...lines, ''].join('\n');
const corpusOf = (size: number, ...lines: string[]) =>
  Array.from({ length: size }, (_, i) => pair(i, ...lines)).join('\n');
const copy = (name: string, ...pairs: string[]) => [`annotator: ${name}\n`, ...pairs].join('\n');
const mergeOf = (texts: string[], options?) =>
  merge(
    texts.map((text, i) => ({ name: `file${i}.rte`, document: new RteDocument(text) })),
    options,
  );
const merged = (...texts: string[]) => mergeOf(texts).text;
const answering = (text: string, line: string) => text.replace(/^H: .*$/gm, `$&\n${line}`);
const pairsOf = (text: string) => readRte(text).pairs;
const NOBODY = new Set<string>();

function deal(text: string, options = {}) {
  const { copies, ...rest } = split(new RteDocument(text), { annotators: ['ana', 'bo'], ...options });
  return { ...rest, ...Object.fromEntries([...copies].map(([name, corpus]) => [name, writeRte(corpus)])) };
}

describe('split', () => {
  it('deals evenly, with the overlap asked for, and the same for one seed', () => {
    const options = { annotators: ['ana', 'bo', 'cy'], overlap: 0.2, perPair: 2 };
    const dealt = deal(corpusOf(30), options);
    const ids = [dealt.ana, dealt.bo, dealt.cy].map((text) => records(text).map(({ id }) => id));
    expect(ids.map(({ length }) => length)).toEqual([12, 12, 12]);
    expect(new Set(ids.flat()).size).toBe(30);
    expect(deal(corpusOf(30), options)).toEqual(dealt);
    expect(deal(corpusOf(30), { ...options, seed: 2 }).ana).not.toBe(dealt.ana);
  });

  it('hands out nothing that gives the answer away', () => {
    const { ana } = deal(
      `machines: m\n\n${pair(1, 'entails: yes', 'entails@m: no', 'note: easy', 'score: 4.9', '# surely yes')}`,
    );
    expect(ana).toBe(`annotator: ana\ntask: entails, general\nsuggestions: never\nround: 1\n\n${pair(1)}`);
  });

  it('only adds lines to the corpus, in its line ends', () => {
    const text = '# about\r\n\r\n  Text: a\r\n  Hypothesis: b\r\n    and c\r\n# end';
    expect(deal(text).text.replace(/p-\w+/, 'ID')).toBe(
      'rounds: 1\r\n\r\n# about\r\n\r\npair ID\r\n  Text: a\r\n  Hypothesis: b\r\n    and c\r\nround: 1\r\n# end',
    );
  });

  it('does not deal again what is still out, unless asked', () => {
    const first = deal(corpusOf(10), { size: 4 });
    expect(deal(first.text)).toMatchObject({ round: '2', dealt: 6, out: 4 });
    expect(deal(first.text, { deal: 'unvoted' }).dealt).toBe(10);
  });

  it('takes no label that it handed out for a vote, even after the gold has changed', () => {
    const { text, ana } = deal(corpusOf(2, 'entails: yes'), { task: ['general'], keep: ['entails'], overlap: 1 });
    const back = answering(ana, 'general: H').replace('entails: yes', 'entails: no');
    const pairs = records(merged(text.replaceAll('entails: yes', 'entails: neutral'), back));
    expect(pairs.map((each) => [each['entails@ana'], each['general@ana'], each.given])).toEqual([
      ['no', 'H', undefined],
      [undefined, 'H', undefined],
    ]);
  });
});

describe('merge', () => {
  it('adds votes, new pairs, comments and unknown fields, and leaves every line of the corpus', () => {
    const corpus = `title: Pets\n\n# first\n${pair(1, 'Entails : N', 'genre: a')}\n${pair(2)}`;
    const ana = copy(
      'Ana',
      pair(1, 'entails: True', 'note: hm', 'genre: b', 'votes:= [1]'),
      `# about 2\n${pair(2)}`,
      pair(3, 'general: h'),
    );
    expect(merged(corpus, ana)).toBe(
      [
        'title: Pets\nsuggestions@ana: always\n',
        `# first\n${pair(1, 'Entails : N', 'genre: a', 'genre@ana: b', 'votes:= [1]', 'entails@ana: yes', 'note@ana: hm')}`,
        pair(2, '# about 2'),
        pair(3, 'general@ana: H'),
      ].join('\n'),
    );
  });

  it('keeps the first vote through two revisions, and a vote that was taken out of the copy', () => {
    const text = ['entails: yes', 'entails: no', 'entails: neutral', ''].reduce(
      (corpus, line) => merged(corpus, copy('ana', pair(1, line))),
      '',
    );
    expect(records(text)[0]).toMatchObject({ 'first-entails@ana': 'yes', 'entails@ana': 'neutral' });
  });

  it('keeps a vote with the text that it was cast on', () => {
    const files = [pair(1), copy('ana', pair(1, 'entails: yes').replace('claim', 'other claim'))];
    const { text, report } = mergeOf(files);
    expect(records(text)).toEqual([
      { id: '1', T: 'text 1', H: 'claim 1' },
      expect.objectContaining({ H: 'other claim 1', 'entails@ana': 'yes' }),
    ]);
    expect(report).toMatchObject({
      disputes: 1,
      findings: [expect.stringMatching(/^file1.rte:3: pair "1" has another text/)],
    });
    expect(records(mergeOf(files, { ignoreText: true }).text)).toMatchObject([{ H: 'claim 1', 'entails@ana': 'yes' }]);
  });

  it('keeps another corpus’s differing gold as a vote', () => {
    const { text, report } = mergeOf([pair(1, 'entails: yes'), pair(1, 'entails: no') + pair(2, 'entails: no')]);
    expect(records(text)).toMatchObject([{ entails: 'yes', 'entails@file1': 'no' }, { entails: 'no' }]);
    expect(report.findings).toEqual([
      expect.stringContaining('annotator: NAME'),
      expect.stringContaining('entails@file1'),
    ]);
  });

  it('names a new vote against confirmed gold, once', () => {
    const ana = copy('ana', pair(0, 'entails: no'), pair(1, 'entails: yes'));
    const { text, report } = mergeOf([corpusOf(2, 'entails: yes', 'confirmed: entails=yes'), ana]);
    expect([report.againstConfirmed, mergeOf([text, ana]).report.againstConfirmed]).toEqual([['0'], []]);
  });

  it('says which labels are in dispute', () => {
    const copies = ['H', 'T'].map((general) => copy(general, pair(1, 'entails: yes', `general: ${general}`)));
    expect(mergeOf(copies).report).toMatchObject({ disputes: 1, disputedLabels: ['general'] });
  });

  it('matches pairs that have no id by their text', () => {
    expect(
      records(merged(copy('ana', 'T: a\nH: b\nentails: yes\n'), copy('bo', 'T: a\nH: b\nentails: no\n'))),
    ).toMatchObject([{ 'entails@ana': 'yes', 'entails@bo': 'no' }]);
  });

  it('holds through a pilot, its relabelling and a batch, in whatever order the copies come', () => {
    const pilot = deal(corpusOf(10), { round: 'pilot', size: 4, overlap: 1 });
    const first = [answering(pilot.ana, 'entails: yes\nunsure: vague'), answering(pilot.bo, 'entails: no')];
    const again = deal(merged(pilot.text, ...first), {
      deal: 'all',
      where: ['round=pilot'],
      overlap: 1,
      suggestions: 'after-label',
    });
    expect(again.ana).not.toContain('entails:');
    const second = [again.ana, again.bo].map((text) => answering(text, 'entails: no'));
    const batch = deal(merged(again.text, ...second));
    expect(batch.dealt).toBe(6);

    const { text, report } = mergeOf([batch.text, answering(batch.ana, 'entails: yes'), ...second, ...first]);
    expect(report).toMatchObject({ disputes: 0, revisedVotes: 0, findings: [] });
    expect(text).toContain('suggestions@ana: after-label');
    const relabelled = filtered(pairsOf(text), NOBODY, ['round=pilot']);
    expect(agreementOf(relabelled, NOBODY).entails.kappas).toMatchObject([{ pairs: 4, observed: 0 }]);
    expect(agreementOf(relabelled, NOBODY, { latest: true }).entails.kappas).toMatchObject([{ pairs: 4, observed: 1 }]);
  });

  it('changes nothing the second time, touches no gold, loses no line and writes no error', () => {
    const line = (name: string, ...values: string[]) =>
      fc.constantFrom('', ...values.map((value) => `${name}: ${value}`));
    const lines = fc.tuple(
      line('entails', 'yes', 'no', 'Neutral'),
      line('entails@bo', 'yes', 'no'),
      line('unsure', 'yes'),
      line('note', 'a', 'b\n  c'),
      line('genre', 'x', 'y'),
      line('# c', '1', '2'),
    );
    const pairs = fc
      .uniqueArray(fc.tuple(fc.nat(3), lines, fc.nat(5)), { selector: ([id]) => id, maxLength: 3 })
      .map((all) =>
        all.map(([id, each, edit]) => pair(id, ...each.filter(Boolean)).replace('claim', edit ? 'claim' : 'other')),
      );
    const file = fc
      .tuple(fc.constantFrom('annotator: ana\n', 'annotator: bo\nround: 2\n', 'annotator: ana\nround: 1\n', ''), pairs)
      .map((parts) => parts.flat().join('\n'));
    fc.assert(
      fc.property(pairs, fc.array(file, { maxLength: 3 }), (own, files) => {
        const corpus = own.join('\n');
        const once = merged(corpus, ...files);
        expect(merged(once, ...files)).toBe(once);
        expect(
          records(once)
            .slice(0, own.length)
            .map(({ T, entails }) => [T, entails]),
        ).toEqual(records(corpus).map(({ T, entails }) => [T, entails]));
        for (const kept of [corpus, ...files].join('\n').match(/^#.*/gm) ?? []) expect(once).toContain(kept);
        const document = new RteDocument(once);
        expect(document.blocks.flatMap((_, i) => problemsOf(document, i))).toEqual([]);
      }),
      { numRuns: 200 },
    );
  }, 120_000);
});

describe('a dispute', () => {
  it.each([
    [['entails@ana: yes', 'entails@bo: no', 'note@bo: why?'], 'entails: ana yes, bo no. bo notes: why?'],
    [['entails: no', 'entails@ana: yes'], 'entails: gold no, ana yes'],
    [['entails: yes', 'confirmed: entails=no', 'entails@ana: no'], 'entails: gold yes, ana no'],
    [['entails@ana: neutral', 'entails@bo: contradiction'], 'entails: ana neutral, bo contradiction'],
    [['entails@ana: no', 'other-entails@bo: x'], 'entails: ana no, bo x'],
    [['unsure@ana: yes', 'skip@bo: garbled'], 'ana is unsure. bo skipped it: garbled'],
    [['entails@ana: yes', 'entails@bo: no', 'skip: garbled'], undefined],
    [['entails@ana: no', 'entails@bo: neutral', 'entails@model: yes'], undefined],
    [['entails: no', 'confirmed: entails=no', 'entails@ana: yes', 'unsure@bo: yes'], undefined],
  ])('%j', (lines, said) => {
    const dispute = disputeOf(pairsOf(pair(1, ...lines))[0], new Set(['model']));
    expect(dispute && describeDispute(dispute)).toBe(said);
  });
});

describe('agreement', () => {
  const voted = (units: (string | undefined)[][]) =>
    pairsOf(units.map((votes, id) => pair(id, ...votes.map((vote, i) => `entails@r${i}: ${vote ?? ''}`))).join('\n'));

  it('has the alpha of another library, with votes missing', () => {
    const unit = fc.array(fc.constantFrom('yes', 'neutral', 'contradiction', undefined), {
      minLength: 4,
      maxLength: 4,
    });
    fc.assert(
      fc.property(fc.array(unit, { maxLength: 20 }), (random) => {
        const units = [['yes', 'neutral'], ...random];
        const expected = alpha([0, 1, 2, 3].map((rater) => units.map((votes) => votes[rater])));
        expect(agreementOf(voted(units), NOBODY).entails.alpha).toBeCloseTo(expected, 10);
      }),
      { numRuns: 30 },
    );
  });

  it('has the kappa of a 2×2 table, and an interval around alpha', () => {
    const cells = [
      [20, 'yes', 'yes'],
      [5, 'yes', 'no'],
      [10, 'no', 'yes'],
      [15, 'no', 'neutral'],
    ];
    const { entails } = agreementOf(voted(cells.flatMap(([count, ...votes]) => Array(count).fill(votes))), NOBODY);
    expect(entails).toMatchObject({
      folded: true,
      kappas: [{ kappa: expect.closeTo(0.4) }],
      confusions: [{ a: 'no', b: 'yes', count: 15 }],
    });
    // The standard error is √(0.7 · 0.3 / 50) / 0.5 = 0.13.
    expect(entails.interval).toEqual([
      expect.closeTo(entails.alpha - 0.255, 1),
      expect.closeTo(entails.alpha + 0.255, 1),
    ]);
  });

  it('is measured for both senses of entailment by generality', () => {
    const votes = (who, general, kind) => [`general@${who}: ${general}`, `kind@${who}: ${kind}`];
    const text = [
      pair(1, 'entails: yes', ...votes('ana', 'H', 'semantic'), ...votes('bo', 'H', 'syntactic')),
      pair(2, 'entails: yes', ...votes('ana', 'T', ''), ...votes('bo', 'same', '')),
    ].join('');
    expect(senseAgreement(pairsOf(text), NOBODY)).toMatchObject({
      broad: { alpha: 1, pairs: 2 },
      strict: { alpha: 0 },
    });
  });

  it('compares a machine with people, and keeps it out of alpha', () => {
    const { entails, general } = agreementOf(
      voted([
        ['yes', 'yes', 'no'],
        ['no', 'no', 'no'],
      ]),
      new Set(['r2']),
    );
    expect(entails).toMatchObject({ alpha: 1, annotators: ['r0', 'r1'] });
    expect(entails.machines.map(({ b, observed }) => [b, observed])).toEqual([
      ['(label)', 0.5],
      ['r0', 0.5],
      ['r1', 0.5],
    ]);
    expect(general.alpha).toBeNull();
  });
});

describe('release', () => {
  const corpus = readRte(
    [
      'title: <b>Pets</b>\nlicence: CC BY 4.0\nsuggestions@ana: never\nsuggestions@bo: always\n',
      pair(
        1,
        'entails@ana: yes',
        'entails@bo: yes',
        'general: H',
        'kind: semantic',
        'note@ana: secret',
        'comment: secret',
        'author: Ana',
        'genre@bo: secret',
      ),
      pair(2, 'entails: yes', 'general: H', 'kind: syntactic', 'note: secret', 'source: news'),
      pair(3, 'entails: yes'),
      pair(4, 'entails@ana: yes', 'entails@bo: no'),
      pair(5, 'entails: no', 'skip: yes'),
      pair(6),
    ].join('\n'),
  );
  const result = release(corpus, { shares: [1, 0, 0] });

  it('withholds disputes, notes and names, and gives both senses', () => {
    const text = writeRte({ settings: [], pairs: result.parts[0] });
    expect(records(text).map((each) => [each.entails, each.by_generality, each.by_generality_strict])).toEqual([
      ['yes', 'true', 'true'],
      ['yes', 'true', 'false'],
      ['yes', 'null', 'null'],
    ]);
    expect(result.withheld).toEqual({ disputed: 1, setAside: 1, unlabelled: 1 });
    expect(text).not.toMatch(/secret|\bana\b|\bbo\b/i);
  });

  it('has a card with counts, licences, agreement on all votes, and suggestions', () => {
    const card = datasetCard('pets', corpus.settings, result).replace(/ +/g, ' ');
    for (const part of [
      '# \\<b\\>Pets',
      'broad | 2 |',
      'strict | 1 |',
      '| news | CC BY 4.0 | 1 |',
      '| entails | 2 | 2 | 0.000',
      '| always | annotator-',
    ])
      expect(card).toContain(part);
    expect(card).not.toMatch(/\bana\b|\bbo\b/i);
  });

  it('keeps pairs that share a sentence together, on either side and in any letter case', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(60), fc.nat(60)), { minLength: 1, maxLength: 30, size: 'max' }),
        fc.nat(),
        (links, seed) => {
          const { parts } = release(
            readRte(links.map(([t, h]) => `T: Cat ${t}.\nH: cat ${h}\nentails: no\n`).join('\n')),
            { seed },
          );
          const numbers = parts.flatMap((part) => [
            ...new Set(part.flatMap((each) => `${sidesOf(each).t} ${sidesOf(each).h}`.match(/\d+/g))),
          ]);
          expect(new Set(numbers).size).toBe(numbers.length);
          expect(parts.flat()).toHaveLength(links.length);
        },
      ),
    );
  });
});
