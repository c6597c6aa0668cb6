import type { Progress } from '../../../../server/src/protocol/labelling';
import type { PairView, Reading, Suggested } from '../../../../server/src/protocol/views';
import type { Action } from '../../labelling/keys';

export interface PairState {
  pair: PairView | 'no-file' | 'no-pair' | { error: string };
  /** Null while the models are at work. */
  reading: Suggested<Reading> | null;
  progress: Progress | null;
  guidelines: { text: string } | { error: string };
}

export type PairMessage =
  { type: 'perform'; action: Action; on?: Pick<PairView, 'uri' | 'ref'> } | { type: 'guidelines' };
