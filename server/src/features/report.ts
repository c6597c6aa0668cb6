import type { Analysis, Relation } from '../alignment/analysis';
import { phraseOf, single } from '../alignment/sentence';
import type { GeneralityScore } from '../generality/score';
import type { Arrow, Direction, Kind } from '../protocol/labels';
import type { Failure, Opinion } from './models';

/** What `rte analyze --json` prints for a pair, after its id. */
export interface Report {
  general: Direction | null;
  basis: Analysis['basis'];
  aiss: GeneralityScore | null;
  entails: boolean | null;
  /** That T entails H. */
  probability: number | null;
  anchors: { t: string; h: string; relation: Relation; arrow: Arrow | null; placeholder: number }[];
  differences: { t: string | null; h: string | null; relation: string; arrow: Arrow | null }[];
  kinds: Kind[];
  /** The words of H that nothing in T supports. */
  unsupported: string[];
  /** Why there is nothing else. */
  note?: string;
}

export function emptyReport(note: string): Report {
  const lists = { anchors: [], differences: [], kinds: [], unsupported: [] };
  return { general: null, basis: 'none', aiss: null, entails: null, probability: null, ...lists, note };
}

export function reportOn(analysis: Analysis | Failure, opinion: Opinion | null): Report {
  if ('failure' in analysis) return emptyReport(analysis.failure);
  return {
    general: analysis.general,
    basis: analysis.basis,
    aiss: analysis.aiss,
    entails: opinion?.verdict?.entails ?? null,
    probability: opinion?.verdict?.probability ?? null,
    anchors: analysis.anchors.map(({ t, h, relation, arrow, placeholder }) => ({
      t: phraseOf(analysis.t, t),
      h: phraseOf(analysis.h, h),
      relation,
      arrow,
      placeholder,
    })),
    differences: analysis.differences.map(({ t, h, relation, arrow }) => ({
      t: t && phraseOf(analysis.t, t),
      h: h && phraseOf(analysis.h, h),
      relation,
      arrow,
    })),
    kinds: analysis.kinds,
    unsupported: analysis.unsupported.map((i) => phraseOf(analysis.h, single(i))),
  };
}
