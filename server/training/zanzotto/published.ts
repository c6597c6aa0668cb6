// Table 1 of Zanzotto and Moschitti (2006).
import { PUBLISHED_ANCHORING, type WordResources } from '../../src/alignment/options';
import { PUBLISHED_KERNEL, type KernelChoice } from '../../src/entailment/kernel-choice';

export interface Column {
  title: string;
  anchoring: WordResources;
  kernel: KernelChoice;
}

const LEMMAS = { lemma: true, jiangConrath: false, derivation: false, entailment: false, editDistance: false };
const SIMILAR = { ...LEMMAS, jiangConrath: true };
const K_1: KernelChoice = { ...PUBLISHED_KERNEL, trees: 'none' };
const K_2: KernelChoice = { ...K_1, lexical: 's2' };

export const COLUMNS: Column[] = [
  { title: '1 lemmas', anchoring: LEMMAS, kernel: K_2 },
  { title: '2 lemmas, IDF', anchoring: LEMMAS, kernel: K_1 },
  { title: '3 J&C', anchoring: SIMILAR, kernel: K_2 },
  { title: '4 J&C, IDF', anchoring: SIMILAR, kernel: K_1 },
  { title: '5 + Der, Ent', anchoring: { ...PUBLISHED_ANCHORING, editDistance: false }, kernel: K_1 },
  { title: '6 + lev', anchoring: PUBLISHED_ANCHORING, kernel: K_1 },
  { title: '7 + trees', anchoring: PUBLISHED_ANCHORING, kernel: { ...PUBLISHED_KERNEL, trees: 'plain' } },
  { title: '8 + placeholders', anchoring: PUBLISHED_ANCHORING, kernel: PUBLISHED_KERNEL },
];

export type SetName = 'D1' | 'T1' | 'D2' | 'T2' | 'D2′' | 'D2″' | 'ALL' | 'ALL 70%' | 'ALL 30%';

export interface Row {
  train: SetName;
  test: SetName;
  /** Accuracy in percent by column; null where the paper has none. */
  paper: (number | null)[];
}

/** The paper's mean is over these. */
export const MAIN_ROWS: Row[] = [
  { train: 'D1', test: 'T1', paper: [53.88, 58.13, 55.0, 57.88, 59.0, 58.88, 62.13, 63.0] },
  { train: 'T1', test: 'D1', paper: [57.14, 55.38, 57.67, 54.5, 55.91, 56.44, 57.32, 58.38] },
  { train: 'D2′', test: 'D2″', paper: [60.34, 59.61, 60.83, 60.1, 60.83, 60.83, 61.56, 63.5] },
  { train: 'D2″', test: 'D2′', paper: [64.52, 63.75, 64.27, 63.5, 63.24, 62.72, 58.61, 66.07] },
  { train: 'D2', test: 'T2', paper: [60.0, 59.5, 60.25, 60.5, 60.5, 60.38, 62.38, 63.88] },
];

export const POOLED_ROWS: Row[] = [
  { train: 'ALL 70%', test: 'ALL 30%', paper: [59.02, 60.24, 60.09, null, 61.31, 61.93, 60.86, 63.76] },
  { train: 'ALL', test: 'T2', paper: [58.63, 59.75, 59.75, 60.38, null, null, 62.13, 62.5] },
];
