import type { Alignment } from '../alignment';
import type { Difference } from '../analysis';
import { headOf } from '../sentence';
import type { Found } from './edit';
import { operatorDifferences } from './operators';
import { phraseDifferences } from './phrases';
import { roleDifferences } from './roles';

const FINDERS = [replacements, phraseDifferences, operatorDifferences, roleDifferences];

export function differencesOf(alignment: Alignment): Difference[] {
  return FINDERS.flatMap((find) => find(alignment)).map((found) => {
    const side = found.t ? alignment.t : alignment.h;
    return { ...found, polarity: side.polarity[headOf(side, found[side.name]!)] };
  });
}

function replacements({ links }: Alignment): Found[] {
  return links
    .filter(({ relation }) => relation !== 'identical' && relation !== 'inflection')
    .map(({ similarity, ...link }) => ({ type: 'replaced', ...link }));
}
