import type { GeneralityOptions } from '../../src/generality/options';

type Row = Record<'accuracy' | 'yes' | 'no', number[]>;

/**
 * Tables 1 (accuracy), 2 (entailment) and 3 (no entailment) of Pais et al., in percent. A row has the arithmetic
 * averages with all words, without stop words and with multiword units, and then the weighted averages.
 */
export const PUBLISHED: Record<GeneralityOptions['measure'], Row> = {
  'added-value': { accuracy: [54, 52, 53, 53, 52, 53], yes: [66, 65, 78, 60, 59, 74], no: [40, 39, 28, 49, 48, 32] },
  'braun-blanket': { accuracy: [55, 53, 54, 54, 52, 56], yes: [53, 60, 63, 49, 54, 58], no: [56, 46, 45, 62, 53, 51] },
  'certainty-factor': {
    accuracy: [53, 53, 53, 53, 53, 52],
    yes: [63, 62, 46, 58, 57, 46],
    no: [43, 44, 59, 50, 51, 60],
  },
  'conditional-probability': {
    accuracy: [53, 53, 53, 53, 53, 53],
    yes: [64, 64, 48, 58, 58, 48],
    no: [42, 41, 59, 50, 49, 61],
  },
  conviction: { accuracy: [52, 51, 51, 52, 50, 51], yes: [60, 54, 54, 59, 53, 53], no: [44, 49, 48, 46, 49, 52] },
  gini: { accuracy: [54, 51, 53, 53, 52, 53], yes: [67, 55, 53, 62, 52, 53], no: [39, 48, 53, 46, 53, 55] },
  'j-measure': { accuracy: [53, 51, 52, 54, 51, 52], yes: [81, 75, 63, 73, 66, 63], no: [26, 27, 42, 37, 38, 43] },
  laplace: { accuracy: [53, 53, 53, 52, 52, 56], yes: [65, 64, 47, 59, 57, 48], no: [40, 41, 59, 47, 48, 62] },
};
