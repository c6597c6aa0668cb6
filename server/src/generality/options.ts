import { MEASURES } from './measures';

/** The values that each setting and flag takes. */
export const GENERALITY_CHOICES = {
  similarity: ['aiss', 'ais', 'is', 'glickman-dagan', 'bleu'],
  measure: Object.keys(MEASURES) as (keyof typeof MEASURES)[],
  preprocessing: ['all-words', 'without-stop-words', 'multiword-units'],
  rule: ['tuned', 'published'],
} as const;

export type GeneralityOptions = {
  [Name in keyof typeof GENERALITY_CHOICES]: (typeof GENERALITY_CHOICES)[Name][number];
};

export const DEFAULT_GENERALITY: GeneralityOptions = {
  similarity: 'aiss',
  measure: 'laplace',
  preprocessing: 'without-stop-words',
  rule: 'tuned',
};

/** The options among settings or parsed flags. One that is absent or unknown takes its default. */
export function readGeneralityOptions(settings: unknown): GeneralityOptions {
  const given = new Map<string, unknown>(Object.entries(settings ?? {}));
  const valid = Object.entries(GENERALITY_CHOICES).flatMap(([name, values]) =>
    values.filter((value) => value === given.get(name)).map((value) => [name, value] as const),
  );
  return { ...DEFAULT_GENERALITY, ...Object.fromEntries(valid) };
}
