// `split` lists its rounds, oldest first, in the setting `rounds`, and names one in each pair and working copy.
import { listItems } from '../format/labels';
import { fieldValue, type Field } from '../format/pair';

export const ROUND = 'round';
export const ROUNDS = 'rounds';
/** In a working copy, the labels that were handed out with a pair, and so are nobody's vote: `given: entails=yes`. */
export const GIVEN = 'given';

export const roundsOf = (settings: readonly Field[]): string[] => listItems(fieldValue(settings, ROUNDS) ?? '');
