import { seededRandom } from '../../src/support/random';
import { readLabelledPairs, sampleOf, type LabelledPair } from '../pairs';
import { generatePairs } from './generate';

export interface Source {
  name: string;
  /** What each of its pairs counts for in the fit. */
  weight: number;
  ownBias?: string;
  pairs: LabelledPair[];
}

/** The sets whose terms let a shipped model learn from them. Those written to a quota of each class get their own bias. */
const FILES: [file: string, size: number, weight: number, hasOwnBias?: true][] = [
  ['rte/rte1_dev.xml', Infinity, 1],
  ['rte/rte2_dev.xml', Infinity, 1],
  ['rte/rte3_dev.xml', Infinity, 1],
  ['train/nyu_base_wiki.jsonl', 1500, 0.2, true],
  ['train/protocols_base.tsv.gz', 2500, 0.2, true],
  ['train/protocols_edit_premise.tsv.gz', 2500, 0.2, true],
  ['train/scitail_dev.jsonl', Infinity, 0.2, true],
  ['train/snli_dev.tsv.gz', 4000, 0.5],
  ['train/snli_counterfactual.tsv.gz', 3000, 0.5],
  ['train/breaking_nli.jsonl.gz', 1500, 0.5, true],
  ['med/HELP_conj_disj_sample.tsv.gz', 1000, 0.2],
];
const GENERATED = 4000;

export async function trainingSources(dataFolder: string): Promise<Source[]> {
  const sources: Source[] = [];
  for (const [name, size, weight, hasOwnBias] of FILES) {
    sources.push({
      name,
      weight,
      ownBias: hasOwnBias && name,
      pairs: sampleOf(await readLabelledPairs(dataFolder, name), size),
    });
  }
  const captions = (await readLabelledPairs(dataFolder, 'train/snli_dev.tsv.gz')).map(({ h }) => h);
  return [...sources, { name: 'generated', weight: 1, pairs: generatePairs(captions, GENERATED, seededRandom(2)) }];
}
