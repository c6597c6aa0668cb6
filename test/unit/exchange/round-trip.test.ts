import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRte } from '../../../server/src/format/reader';
import { dataField, writeRte } from '../../../server/src/format/writer';
import { LABEL_VALUES } from '../../../server/src/protocol/labels';
import { EXTENSIONS, FORMAT_NAMES } from '../../../server/src/protocol/team';
import { exported, imported } from './convert';

const PIECES = [
  ...[
    'cat',
    'é',
    '猫',
    '🐈',
    ' ',
    '"',
    '""',
    "'",
    ',',
    ';',
    '|',
    '\t',
    '\n',
    '\r\n',
    '\r',
    '=',
    '+',
    '-',
    '@',
    '<',
    '&',
    ']]>',
  ],
  ...['\\', '\u0001', '\u0085', '\u2028', '_x0041_', 'constructor', '__proto__', '\nH: ', 'entails: yes', '007', '-1'],
];
const text = fc
  .oneof(
    fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join('')),
    fc.string({ unit: 'grapheme' }),
  )
  .filter((value) => value.trim() !== '');

const DATA_NAMES = [
  ...[
    'genre',
    'a:b',
    'two words',
    'kind',
    'id',
    'text',
    'premise',
    'label',
    'label1',
    'gold_label',
    'entails',
    'note',
    'answer',
  ],
  ...[
    'data.kind',
    'data.genre',
    'data',
    'entails@ana',
    'sentence1',
    'annotations',
    'constructor',
    '__proto__',
    'field',
    '=x',
    'options',
  ],
];
const json = (values: string[]) => fc.constantFrom(...values).map((value) => ({ value, json: true }));
const NESTED = ['[1,0,1]', '{"a":{"b":[1234567890123456789,null,1.50]},"__proto__":1}', '[]'];
const SCALARS = ['1234567890123456789', '4.50', 'true', 'null'];

const ours = (name: string, value) =>
  fc.option(
    value.map((each) => ({ name, value: each })),
    { nil: [] },
  );
const label = (name: string) => ours(name, fc.constantFrom(...LABEL_VALUES[name.replace(/^first-|@.*/g, '')]));

function corpusOf(isTyped: boolean) {
  // A cell cannot say whether it is text or JSON, so in a table a list is a list and a number is text.
  const plain = text.filter((value) => isTyped || !/^[[{]/.test(value)).map((value) => ({ value, json: false }));
  const data = fc.uniqueArray(
    fc.tuple(fc.constantFrom(...DATA_NAMES), fc.oneof(plain, json(isTyped ? [...NESTED, ...SCALARS] : NESTED))),
    { selector: ([name]) => name, maxLength: 4 },
  );
  const pair = fc.record({
    id: fc.oneof(fc.constantFrom('007', '1234567890123456789', '1e3', null), text),
    fields: fc
      .tuple(
        text.map((value) => ({ name: 'T', value })),
        text.map((value) => ({ name: 'H', value })),
        ...['entails', 'general', 'entails@ana', 'first-entails@ana', 'general@bo'].map(label),
        ours('kind', fc.constantFrom('semantic', 'semantic, syntactic')),
        ours('note@bo', text),
        ours('unsure', fc.constant('too vague')),
        ours('confirmed', fc.constant('entails=no')),
        data.map((all) => all.map(([name, { value, json }]) => dataField(name, value, { json }))),
      )
      .map((fields) => fields.flat()),
  });
  return fc
    .uniqueArray(pair, { selector: ({ id }) => id, minLength: 1, maxLength: 5 })
    .map((pairs) => writeRte({ settings: [], pairs }));
}

const meaning = (rte: string) =>
  readRte(rte).pairs.map(({ id, fields }) => ({
    id,
    fields: fields.map(({ name, value, json, quoted }) => JSON.stringify([name, quoted, value, json])).sort(),
  }));

describe.each(FORMAT_NAMES)('%s', (format) => {
  const name = `pairs.${EXTENSIONS[format]}`;
  const corpus = corpusOf(!['csv', 'tsv', 'xlsx'].includes(format));

  it(
    'gives back every id, text, label, vote and unknown field, in order of pairs',
    () =>
      fc.assert(
        fc.asyncProperty(corpus, async (rte) => {
          const back = await imported(name, await exported(rte, format));
          expect(meaning(back.text)).toEqual(meaning(rte));
          const again = await imported(name, await exported(back.text, format));
          expect(meaning(again.text)).toEqual(meaning(rte));
        }),
        { numRuns: format === 'xlsx' ? 10 : 30 },
      ),
    120_000,
  );
});

describe('an export to the format that the pairs came from', () => {
  it.each([
    [
      'a.tsv',
      'tsv',
      'pair_ID\tsentence_A\tkind\tsentence_B\tentailment_judgment\n01\tA\tnews\tB\tENTAILMENT\n02\tC\tblog\tD\t-\n',
    ],
    ['a.csv', 'csv', 'premise,hypothesis,label\nA,B,0\nC,D,2\nE,F,-1\n'],
    ['a.json', 'json', '[\n{"idx":"1","premise":"A","hypothesis":"B","label":0}\n]\n'],
  ])('has the names and spellings of %s', async (name, format, content) => {
    const { text } = await imported(name, content, {
      labels: [
        ['0', 'yes'],
        ['2', 'contradiction'],
      ],
    });
    expect(await exported(text, format)).toBe(content);
  });

  it('has our own names in JSON Lines, unless the source’s are asked for', async () => {
    const line = '{"pairID":"a","sentence1":"A","sentence2":"B","gold_label":"entailment","kind":"x"}\n';
    const { text } = await imported('a.jsonl', line);
    expect(await exported(text, 'jsonl')).toBe(
      '{"id":"a","text":"A","hypothesis":"B","entails":"yes","general":null,"data.kind":"x"}\n',
    );
    expect(await exported(text, 'jsonl', 'source')).toBe(line);
  });

  it('gives up a spelling that new labels would make misleading', async () => {
    const { text } = await imported(
      'a.xml',
      '<c><pair entailment="NO"><t>A</t><h>B</h></pair><pair entailment="UNKNOWN"><t>C</t><h>D</h></pair></c>',
    );
    const { pairs } = await imported(
      'a.xml',
      await exported(text.replace('entails: neutral', 'entails: no'), 'rte-xml'),
    );
    expect(pairs.map(({ entails }) => entails)).toEqual(['contradiction', 'no']);
  });

  it('makes room for a label whose name a column of plain data had', async () => {
    const { text } = await imported('a.csv', 'id,premise,hypothesis,kind,note@bo\n1,A,B,news,\n');
    expect(await exported(`${text}kind: semantic\n`, 'csv')).toBe(
      'id,premise,hypothesis,note@bo,kind,data.kind\n1,A,B,,semantic,news\n',
    );
  });
});

it('keeps a spreadsheet from running a text, and leaves -1 alone', async () => {
  const csv = await exported('pair 1\nT: =1+1\nH: @x\nscore: -1\n', 'csv');
  expect(csv).toBe("id,text,hypothesis,entails,general,score\n1,'=1+1,'@x,,,-1\n");
});
