export const LEXICAL_SIMILARITIES = ['s1', 's2'] as const;
export const TREE_KINDS = ['placeholders', 'plain', 'none'] as const;

/** K = treeWeight·K_s + K_i + featureWeight·(features · features). */
export interface KernelChoice {
  /** Eq. 3, with IDF, or Eq. 4, without; K_i is its product over the two pairs (Eq. 5). */
  lexical: (typeof LEXICAL_SIMILARITIES)[number];
  trees: (typeof TREE_KINDS)[number];
  /** The tree kernel's decay, in (0, 1]. */
  lambda: number;
  /** Whether open-class words match in K_s. If they do, a model holds their hashes. */
  openWords: boolean;
  treeWeight: number;
  featureWeight: number;
}

/** Zanzotto and Moschitti's K_s + K_1. They give no λ, so it was chosen on the RTE dev sets. */
export const PUBLISHED_KERNEL: KernelChoice = {
  lexical: 's1',
  trees: 'placeholders',
  lambda: 0.6,
  openWords: true,
  treeWeight: 1,
  featureWeight: 0,
};

export const DEFAULT_KERNEL: KernelChoice = { ...PUBLISHED_KERNEL, lambda: 0.4, openWords: false, featureWeight: 0.25 };
