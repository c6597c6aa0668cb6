import { DEFAULT_GENERALITY, type GeneralityOptions } from '../generality/options';

/** The parts of Zanzotto and Moschitti's Eq. 2 beyond equal word forms. */
export interface WordResources {
  lemma: boolean;
  jiangConrath: boolean;
  derivation: boolean;
  entailment: boolean;
  editDistance: boolean;
}

export interface AnalysisOptions {
  generality: GeneralityOptions;
  /** Where anchors, placeholders, s1 and s2 come from. Differences and the direction always use the alignment. */
  anchoring: 'alignment' | WordResources;
}

export const DEFAULT_OPTIONS: AnalysisOptions = { generality: DEFAULT_GENERALITY, anchoring: 'alignment' };

export const PUBLISHED_ANCHORING: WordResources = {
  lemma: true,
  jiangConrath: true,
  derivation: true,
  entailment: true,
  editDistance: true,
};
