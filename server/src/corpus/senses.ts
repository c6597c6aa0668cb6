import { listItems } from '../format/labels';
import type { LabelName } from '../protocol/labels';

/** Whether labels make a pair an entailment by generality, in the broad sense and in the strict one of Pais et al. */
export function entailsByGenerality(labels: Partial<Record<LabelName, string>>): { broad: boolean; strict: boolean } {
  const broad = labels.entails === 'yes' && labels.general === 'H';
  return { broad, strict: broad && listItems(labels.kind ?? '').includes('semantic') };
}

export type Sense = keyof ReturnType<typeof entailsByGenerality>;

export const SENSES: Record<Sense, { field: string; title: string }> = {
  broad: { field: 'by_generality', title: 'By generality, broad' },
  strict: { field: 'by_generality_strict', title: 'By generality, strict' },
};
export const SENSE_NAMES = Object.keys(SENSES) as Sense[];

/** Whether labels make an entailment by generality. Null while a missing label could still decide it. */
export function holdsIn(sense: Sense, labels: Partial<Record<LabelName, string>>): boolean | null {
  if (entailsByGenerality(labels)[sense]) return true;
  const { entails = 'yes', general = 'H', kind = 'semantic' } = labels;
  return entailsByGenerality({ entails, general, kind })[sense] ? null : false;
}
