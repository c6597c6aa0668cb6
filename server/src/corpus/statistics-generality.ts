import { listItems } from '../format/labels';
import type { LabelName } from '../protocol/labels';

/** Whether labels make a pair an entailment by generality, in the broad sense and in the strict one of Pais et al. */
export function entailsByGenerality(labels: Partial<Record<LabelName, string>>): { broad: boolean; strict: boolean } {
  const broad = labels.entails === 'yes' && labels.general === 'H';
  return { broad, strict: broad && listItems(labels.kind ?? '').includes('semantic') };
}
