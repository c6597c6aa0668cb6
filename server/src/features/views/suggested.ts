import type { BlindMode, Suggested } from '../../protocol/views';
import type { PairFile } from '../pair-file';

/** Why the gate has withheld something. */
export const blindModeOf = ({ settings }: PairFile): BlindMode =>
  settings.suggestions === 'never' ? 'never' : 'after-label';

export const hidden = (file: PairFile): Suggested<never> => ({ status: 'hidden', mode: blindModeOf(file) });

export const unavailable = (reason: string): Suggested<never> => ({ status: 'unavailable', reason });
