import { LABEL_VALUES, type Direction, type Kind } from '../../protocol/labels';
import type { Difference } from '../analysis';

/** Pazienza's kinds: a word is replaced, a phrase is added or dropped, a fact is inferred. */
export function kindsOf(differences: Difference[], general: Direction | null): Kind[] {
  const found = new Set(differences.map(kindOf));
  const isSameFact = general !== 'neither';
  return LABEL_VALUES.kind.filter((kind) => found.has(kind) && (isSameFact || kind === 'implication'));
}

function kindOf({ type, relation, arrow, source }: Difference): Kind | null {
  if (relation === 'entailment') return 'implication';
  if (arrow === null || (arrow === 'same' && source !== 'wordnet')) return null;
  return type === 'replaced' ? 'semantic' : 'syntactic';
}
