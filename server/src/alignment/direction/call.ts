import type { Analysis } from '../analysis';

export type Call = Pick<Analysis, 'general' | 'basis'>;

export const SAME: Call = { general: 'same', basis: 'arrows' };
export const MIXED: Call = { general: 'mixed', basis: 'arrows' };
export const CANNOT_TELL: Call = { general: null, basis: 'none' };
export const DIFFERENT_FACTS: Call = { general: 'neither', basis: 'different-facts' };
