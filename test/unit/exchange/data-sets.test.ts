import { readdirSync } from 'node:fs';
import { alpha } from 'krippendorff';
import { describe, expect, it } from 'vitest';
import { agreementOf } from '../../../server/src/corpus/agreement';
import { release } from '../../../server/src/corpus/release/release';
import { goldLabel } from '../../../server/src/format/labels';
import { sidesOf } from '../../../server/src/format/pair';
import { readCorpus, readText } from '../../../server/src/host/read-corpus';
import { dataPath, hasData } from '../../data';

/** How many pairs have each gold label, as counted in the raw files. */
const COUNTS = {
  'agreement/ambient_crowd.jsonl': { none: 542 },
  'agreement/ambient_linguists.jsonl': { none: 2020 },
  'agreement/nyu_base_wiki_5labels.jsonl': { yes: 76, neutral: 83, contradiction: 75 },
  'agreement/nyu_sim_wiki_5labels.jsonl': { yes: 47, neutral: 79, contradiction: 103 },
  'agreement/nyu_translate_wiki_5labels.jsonl': { yes: 90, neutral: 67, contradiction: 65 },
  'agreement/ocnli_dev.jsonl': { yes: 947, none: 50, neutral: 1103, contradiction: 900 },
  'formats/mnli_glue_dev.tsv': { yes: 1, neutral: 1, contradiction: 3 },
  'formats/mnli_glue_train.tsv': { yes: 3, neutral: 2, contradiction: 1 },
  'formats/mnli_layout.txt': { yes: 10, neutral: 8, contradiction: 12 },
  'formats/snli_dev.jsonl': { yes: 2, neutral: 2, contradiction: 1 },
  'med/HELP_conj_disj_sample.tsv.gz': { yes: 3008, neutral: 2992 },
  'med/HELP_downward.tsv': { yes: 44, neutral: 56 },
  'med/HELP_upward.tsv': { yes: 50, neutral: 50 },
  'med/MED_even.tsv': { yes: 1307, neutral: 1366 },
  'rte/rte1_dev.xml': { yes: 283, no: 284 },
  'rte/rte1_test.xml': { yes: 400, no: 400 },
  'rte/rte2_dev.xml': { yes: 400, no: 400 },
  'rte/rte2_test.xml': { yes: 400, no: 400 },
  'rte/rte3_dev.xml': { yes: 412, no: 388 },
  'rte3-translations/rte3_dev_de.xml': { yes: 410, no: 390 },
  'rte3-translations/rte3_dev_fr_3way.tsv': { yes: 409, neutral: 300, contradiction: 91 },
  'rte3-translations/rte3_dev_fr_3way.xml': { yes: 409, neutral: 300, contradiction: 91 },
  'rte3-translations/rte3_dev_it.xml': { yes: 400, no: 400 },
  'sick/SICK_train.txt': { yes: 1299, neutral: 2536, contradiction: 665 },
  'sick/SICK_train_trial_both_directions.tsv': { yes: 1417, neutral: 2805, contradiction: 712 },
  'sick/SICK_trial.txt': { yes: 144, neutral: 282, contradiction: 74 },
  'train/breaking_nli.jsonl.gz': { yes: 982, neutral: 47, contradiction: 7164 },
  'train/nyu_base_wiki.jsonl': { yes: 912, neutral: 905, contradiction: 923 },
  'train/nyu_sim_wiki.jsonl.gz': { yes: 1449, neutral: 2231, contradiction: 2494 },
  'train/nyu_translate_wiki.jsonl.gz': { yes: 2146, neutral: 2102, contradiction: 1941 },
  'train/protocols_base.tsv.gz': { yes: 3256, neutral: 3256, contradiction: 3256 },
  'train/protocols_contrast.tsv.gz': { yes: 4417, contradiction: 4417 },
  'train/protocols_edit_other.tsv.gz': { yes: 3445, neutral: 3445, contradiction: 3445 },
  'train/protocols_edit_premise.tsv.gz': { yes: 3347, neutral: 3347, contradiction: 3347 },
  'train/scitail_dev.jsonl': { yes: 657, neutral: 647 },
  'train/scitail_test.jsonl': { yes: 842, neutral: 1284 },
  'train/snli_counterfactual.tsv.gz': { yes: 3750, neutral: 3780, contradiction: 3800 },
  'train/snli_dev.tsv.gz': { yes: 3329, neutral: 3235, contradiction: 3278 },
  'train/snli_test.tsv.gz': { yes: 3368, neutral: 3219, contradiction: 3237 },
  'train/wanli_sample.jsonl': { yes: 44, neutral: 43, contradiction: 13 },
  'turku/fi_arrows.tsv': { T: 696, H: 921 },
  'turku/sv_arrows.jsonl': { T: 203, H: 179 },
};
const NOT_PAIRS = /doccano|label_studio|prodigy/;
const pathOf = (file: string) => dataPath('data', 'pairs', file);

describe.skipIf(!hasData)('public data sets', () => {
  it.each(Object.entries(COUNTS))(
    'reads %s',
    async (file, expected) => {
      const counts = {};
      for (const pair of (await readCorpus(pathOf(file))).pairs) {
        const label = goldLabel(pair, 'entails') ?? goldLabel(pair, 'general') ?? 'none';
        counts[label] = (counts[label] ?? 0) + 1;
      }
      expect(counts).toEqual(expected);
    },
    60_000,
  );

  it('refuses the other files, which hold no pairs', async () => {
    const files = readdirSync(pathOf(''), { recursive: true }).map((file) => String(file).replaceAll('\\', '/'));
    const others = files.filter((file) => /\/.*\./.test(file) && !(file in COUNTS));
    expect(others.filter((file) => !NOT_PAIRS.test(file))).toEqual([]);
    for (const file of others) await expect(readCorpus(pathOf(file))).rejects.toThrow('cannot tell which columns');
  });

  const slots =
    (...numbers: number[]) =>
    (record) =>
      numbers.map((number) => record[`label${number}`]);
  it.each([
    ['nyu_base_wiki_5labels', slots(1, 2, 3, 4, 5), 0.390315],
    ['nyu_sim_wiki_5labels', slots(1, 2, 3, 4, 5), 0.337622],
    ['nyu_translate_wiki_5labels', slots(1, 2, 3, 4, 5), 0.312804],
    ['ocnli_dev', slots(0, 1, 2, 3, 4), 0.682947],
    ['ambient_linguists', (record) => record.annotations, 0.24423],
    ['ambient_crowd', (record) => record.q0_gold, 0.344818],
  ])(
    'has the alpha of another library, and of NLTK, on %s',
    async (name, votesOf, nltk) => {
      const path = pathOf(`agreement/${name}.jsonl`);
      const units = (await readText(path))
        .trim()
        .split('\n')
        .map((line) => votesOf(JSON.parse(line)));
      const raters = Array.from({ length: Math.max(...units.map(({ length }) => length)) }, (_, i) =>
        units.map((unit) => unit[i]),
      );
      const ours = agreementOf((await readCorpus(path)).pairs, new Set()).entails.alpha;
      expect(ours).toBeCloseTo(alpha(raters), 10);
      expect(ours).toBeCloseTo(nltk, 6);
    },
    60_000,
  );

  it('releases SICK with no sentence in two parts', async () => {
    const { parts } = release(await readCorpus(pathOf('sick/SICK_train.txt')), {});
    const sentences = parts.map((part) => new Set(part.flatMap((pair) => [sidesOf(pair).t, sidesOf(pair).h])));
    expect(new Set(sentences.flatMap((each) => [...each])).size).toBe(
      sentences.reduce((sum, { size }) => sum + size, 0),
    );
    expect(parts.map(({ length }) => Math.round(length / 45))).toEqual([80, 10, 10]);
  }, 60_000);
});
