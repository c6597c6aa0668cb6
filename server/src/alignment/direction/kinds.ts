import { LABEL_VALUES, type Direction, type Kind } from '../../protocol/labels';
import type { Difference } from '../analysis';

/** The kinds of Pazienza et al. that the differences show. Between different facts, only an inference counts. */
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
