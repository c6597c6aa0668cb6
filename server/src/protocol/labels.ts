export const LABEL_VALUES = {
  entails: ['yes', 'no', 'neutral', 'contradiction'],
  general: ['H', 'T', 'same', 'mixed', 'neither'],
  kind: ['semantic', 'syntactic', 'implication'],
} as const;

export type LabelName = keyof typeof LABEL_VALUES;
export const LABEL_NAMES: readonly LabelName[] = ['entails', 'general', 'kind'];

export type Entails = (typeof LABEL_VALUES.entails)[number];
/** Which side is worded more generally. */
export type Direction = (typeof LABEL_VALUES.general)[number];
/** What a value of `general` becomes when T and H are swapped. */
export const mirrored = (general: string): string => (general === 'H' ? 'T' : general === 'T' ? 'H' : general);

/** How the sides differ, after Pazienza et al. (2005). */
export type Kind = (typeof LABEL_VALUES.kind)[number];

/** `up`: H is the broader. */
export type Arrow = 'up' | 'down' | 'same';

export const SUGGESTION_MODES = ['always', 'after-label', 'never'] as const;
export type SuggestionMode = (typeof SUGGESTION_MODES)[number];
