import { encode } from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { imported, jsonLines } from './convert';

const CLEAN =
  'id,premise,hypothesis,label\n01,The café’s owner paid €5 for the crêpes.,The owner paid.,yes\n02,A niño sleeps.,Nobody sleeps.,no\n';
const labelsOf = async (...args: Parameters<typeof imported>) =>
  (await imported(...args)).pairs.map(({ entails }) => entails);
const withLabels = (...labels: unknown[]) =>
  jsonLines(...labels.map((label, i) => ({ premise: `T${i}`, hypothesis: 'H', label })));

describe('a table as people save it', () => {
  it.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${CLEAN}`,
      'UTF-16': encode(CLEAN.replaceAll(',', '\t'), 'utf16'),
      'UTF-16 with no mark': encode(CLEAN, 'utf16be'),
      'Windows-1252': encode(CLEAN, 'windows-1252'),
      semicolons: `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'mixed line ends': CLEAN.replace('\n', '\r\n').replace('yes\n', 'yes\r'),
      'a title': `"Pilot, week 1",,,\n\n${CLEAN}`,
      'empty rows': CLEAN.replaceAll('\n', '\n,,,\n\n'),
      'empty cells at the end': CLEAN.replace('yes', 'yes,,'),
      'blanks after the commas': CLEAN.replaceAll(',', ', '),
      'a header in other letters': CLEAN.replace('id,premise,hypothesis,label', 'ID,Premise,HYPOTHESIS,Gold Label'),
      'its header again': CLEAN.replace('02', 'id,premise,hypothesis,label\n02'),
      'every cell in quotes': CLEAN.replace(/[^,\n]+/g, '"$&"'),
    }),
  )('reads the same with %s', async (_, content) => {
    expect((await imported('a.csv', content)).pairs).toEqual((await imported('a.csv', CLEAN)).pairs);
  });

  it('takes lone quotes in a TSV file as text, even two that would pair up', async () => {
    const { pairs } = await imported('a.tsv', 't\th\n"Go, he said.\tA\nIt is 5"\tB\n"Jaws" is a film.\t"Yes"\n');
    expect(pairs.map(({ T, H }) => [T, H])).toEqual([
      ['"Go, he said.', 'A'],
      ['It is 5"', 'B'],
      ['"Jaws" is a film.', '"Yes"'],
    ]);
  });

  it('undoes the quoting of a TSV file that has some', async () => {
    const { pairs } = await imported('a.tsv', 't\th\n"""Jaws"" is a film."\tA\n"Two\nlines"\tB\n');
    expect(pairs.map(({ T }) => T)).toEqual(['"Jaws" is a film.', 'Two\nlines']);
  });

  it('keeps a short row, and names it', async () => {
    const { pairs, warnings } = await imported('a.csv', 't,h\n"A\nB",C\nD\n');
    expect(pairs[1]).toMatchObject({ T: 'D', H: '' });
    expect(warnings).toEqual([expect.stringMatching(/^a.csv:4: this row lacks/)]);
  });

  it('leaves out a row of totals, and names it', async () => {
    const { pairs, warnings } = await imported('a.csv', `${CLEAN}Total,,,2\n`);
    expect([pairs.length, warnings]).toEqual([2, [expect.stringMatching(/^a.csv:4: this row has neither/)]]);
  });

  it('reads each sheet of a workbook that has pairs', async () => {
    const workbook = await writeXlsx([
      { sheet: 'read me', data: [['Label these']] },
      {
        sheet: 'one',
        data: [['Week 1'], [], ['id', 'premise', 'hypothesis', 'label', 'score'], [7, 'A', 'B', true, 0.1]],
      },
      {
        sheet: 'two',
        data: [
          ['t', 'h'],
          ['C', 'D'],
        ],
      },
    ]).toBuffer();
    const { pairs, warnings } = await imported('a.xlsx', workbook);
    expect(pairs).toMatchObject([
      { id: '7', T: 'A', entails: 'yes', score: '0.1', source: 'a.xlsx (one)' },
      { T: 'C' },
    ]);
    expect(warnings[0]).toContain('"read me"');
  });
});

it.each([
  ['a.csv', 't,h\nA,B\nC, well,D\n', /^a.csv:3: this row has more cells/],
  ['a.csv', 't,h\nA,B\n"C,D\nE,F\n', /^a.csv:3: a quote opens/],
  ['a.csv', 't,h\n"C,D\nE,"F" too\nG,H\n', /^a.csv:2: a quote opens/],
  ['a.csv', 'left,right\nA,B\n', /"left", "right".*--text/],
  ['a.jsonl', '{"t":"A","h":"B"}\n\n{"t":"C",\n', /^a.jsonl:3: not JSON/],
  ['a.jsonl', '{"t":"A","h":\n{"t":"C","h":"D"}\n', /^a.jsonl:1: not JSON/],
  ['a.json', '[\n{"t":"A","h":"B"},\n]', /^a.json:3: not JSON/],
  ['a.jsonl', '{"t":"A","h":"B","h":"C"}', /^a.jsonl:1: .*Duplicate key 'h'/],
  ['a.json', '[{"t":"A","h":"B"}, 5]', /^a.json, item 2: a pair must be/],
  ['a.json', `[{"t":${'['.repeat(100_000)}`, /nested too deeply/],
  ['a.xml', '<c>\n<pair><t>A & B</t></pair></c>', /^a.xml:2: not XML/],
  ['a.png', 'PNG\0\0\x01"', /^a.png: is not a text file/],
  ['a.xlsx', 'PK\x03\x04 cut short', /^a.xlsx: cannot be read as a workbook/],
  ['a.jsonl', '{}\n'.repeat(200_001), /more than 200,000 pairs/],
  ['a.csv', `t,h\n${'a,b\n'.repeat(201_000)}`, /more than 200,000 pairs/],
])('names the place and the cause (%s, case %#)', async (name, content, message) => {
  await expect(imported(name, content)).rejects.toThrow(message);
});

describe('labels', () => {
  it('asks what numbers mean, and takes the answer', async () => {
    const file = withLabels(0, 1, -1, '-', null, '1.0');
    await expect(imported('a.jsonl', file)).rejects.toMatchObject({
      message: expect.stringMatching(/^a.jsonl:1: .*"0", "1".*--labels/),
      question: { about: 'labels' },
    });
    expect(
      await labelsOf('a.jsonl', file, {
        labels: [
          ['0', 'no'],
          ['1', 'yes'],
        ],
      }),
    ).toEqual(['no', 'yes', undefined, undefined, undefined, 'yes']);
  });

  it.each([
    [
      ['YES', 'NO'],
      ['yes', 'no'],
    ],
    [
      ['YES', 'NO', 'UNKNOWN'],
      ['yes', 'contradiction', 'neutral'],
    ],
    [
      ['y', 'n'],
      ['yes', 'no'],
    ],
    [
      ['e', 'n', 'c'],
      ['yes', 'neutral', 'contradiction'],
    ],
    [
      [true, 'not_entailment'],
      ['yes', 'no'],
    ],
  ])('reads %j by the company they keep', async (spellings, labels) => {
    expect(await labelsOf('a.jsonl', withLabels(...spellings))).toEqual(labels);
  });

  it('asks about a word that it does not know', async () => {
    await expect(imported('a.jsonl', withLabels('yes', 'no', 'yse'))).rejects.toThrow(/^a.jsonl:3: .*"yse"/);
  });

  it('prefers the column that spells its numbers out', async () => {
    const { pairs } = await imported('a.csv', 't,h,label,label_text\nA,B,2,neutral\n');
    expect(pairs[0]).toMatchObject({ entails: 'neutral', '"label': '2' });
  });

  it('turns annotators’ columns into votes, and predictions into a machine’s', async () => {
    const file =
      't,h,label1,annId1,label_Bo,Cy,prediction,label_count\nA,B,yes,Ana,no,no,yes,3\nC,D,x,Ana,no,no,no,3\n';
    const { pairs, text } = await imported('a.csv', file, { columns: [['Cy', 'entails@cy']] });
    expect(pairs[0]).toMatchObject({
      'entails@ana': 'yes',
      'entails@bo': 'no',
      'entails@cy': 'no',
      'entails@model': 'yes',
      label_count: '3',
    });
    expect(pairs[1]).toMatchObject({ 'other-entails@ana': 'x' });
    expect(text).toMatch(/^machines: model$/m);
  });

  it('gathers a row for each annotator into one pair', async () => {
    const file = 'id,t,h,WorkerId,label,time\n1,A,B,Ana,yes,3\n2,C,D,Ana,no,4\n1,A,B,Bo,no,5\n';
    expect((await imported('a.csv', file)).pairs).toEqual([
      { id: '1', T: 'A', H: 'B', 'entails@ana': 'yes', time: '3', 'entails@bo': 'no', 'time@bo': '5' },
      { id: '2', T: 'C', H: 'D', 'entails@ana': 'no', time: '4' },
    ]);
  });

  it('points out columns that look like labels', async () => {
    expect((await imported('a.csv', 't,h,Ana\nA,B,yes\n')).warnings[0]).toContain('"Ana"');
  });
});

it('numbers a repeated id, and keeps what it was', async () => {
  const { pairs } = await imported('a.csv', 'id,t,h\n1,A,B\n1,C,D\n1-2,E,F\n');
  expect(pairs).toMatchObject([{ id: '1' }, { id: '1-3', 'source-id': '1' }, { id: '1-2' }]);
});

it.each([
  '[{"t":"A","h":"B"},\n{"t":"C","h":"D"}]',
  '{"data": [\n{"t":"A","h":"B"},\n{"t":"C","h":"D"}\n]}',
  '{"rows":[{"row_idx":0,"row":{"t":"A","h":"B"}},{"row_idx":1,"row":{"t":"C","h":"D"}}]}',
  '{"t":["A","C"],"h":["B","D"]}',
  '{"t":"A","h":"B"}\r\n{"t":"C","h":"D"}',
])('finds the pairs in %s', async (content) => {
  expect((await imported('a.json', content)).pairs).toMatchObject([
    { T: 'A', H: 'B' },
    { T: 'C', H: 'D' },
  ]);
});

describe('other tools', () => {
  const choice = (from_name, ...choices) => ({ from_name, type: 'choices', value: { choices } });

  it('reads Label Studio’s annotators, skips and predictions', async () => {
    const by = (email, ...result) => ({
      completed_by: { id: 1, email },
      result,
      was_cancelled: result.length === 0,
      lead_time: 2.5,
    });
    const task = {
      id: 4,
      data: { premise: 'A', hypothesis: 'B' },
      annotations: [
        by('ana@example.org', choice('verdict', 'Entailment'), choice('general', 'H')),
        by('bo@example.org'),
      ],
      predictions: [{ model_version: 'big model', result: [choice('verdict', 'Neutral')] }],
    };
    const { pairs, text } = await imported('a.json', JSON.stringify([task]));
    expect(pairs).toMatchObject([
      { id: '4', 'entails@ana': 'yes', 'general@ana': 'H', 'skip@bo': 'yes', 'entails@big-model': 'neutral' },
    ]);
    expect(text).toMatch(/^machines: big-model$[^]*"lead_time":2.5/m);
  });

  it('reads doccano’s one text as two sides', async () => {
    const { pairs } = await imported(
      'a.jsonl',
      jsonLines({ text: 'Premise: A\nHypothesis: B', label: ['entailment'] }, { text: 'C [SEP] D', label: [] }),
    );
    expect(pairs).toMatchObject([
      { T: 'A', H: 'B', entails: 'yes' },
      { T: 'C', H: 'D' },
    ]);
  });

  it('reads what Prodigy’s answers do and do not say', async () => {
    const answers = [
      ['entailment', 'accept'],
      ['entailment', 'reject'],
      ['neutral', 'reject'],
      ['entailment', 'ignore'],
    ];
    const lines = answers.map(([label, answer], i) => ({ text: `T${i}`, hypothesis: 'H', label, answer }));
    const { pairs } = await imported('a.jsonl', jsonLines(...lines));
    expect(pairs.map(({ entails, skip, rejected }) => entails ?? skip ?? rejected)).toEqual([
      'yes',
      'no',
      '["neutral"]',
      'yes',
    ]);
    expect(pairs[3].entails).toBeUndefined();
  });

  it('gathers Prodigy’s lines for one input as votes', async () => {
    const line = (_annotator_id, label) => ({
      text: 'A',
      hypothesis: 'B',
      accept: [label],
      answer: 'accept',
      _annotator_id,
    });
    const { pairs } = await imported('a.jsonl', jsonLines(line('ana', 'yes'), line('bo', 'no')));
    expect(pairs).toMatchObject([{ 'entails@ana': 'yes', 'entails@bo': 'no' }]);
  });

  it('does not take a column called "answer" for Prodigy’s', async () => {
    const { pairs } = await imported(
      'a.jsonl',
      jsonLines(
        { premise: 'A', hypothesis: 'B', label: 'yes', answer: 'reject' },
        { premise: 'C', hypothesis: 'D', answer: 'Paris' },
      ),
    );
    expect(pairs[0]).toMatchObject({ entails: 'yes', answer: 'reject' });
  });
});
