import type { Arrow } from '../../protocol/labels';
import type { Analysis, Difference } from '../analysis';
import { describeDifference } from '../wording';
import { isClash } from './direction';

/** Why a pair has its direction, in plain text that quotes the pair. */
export function describeDirection(analysis: Analysis): string {
  const { general, basis, differences } = analysis;
  const pointing = (way: Arrow | null): Difference[] => differences.filter(({ arrow }) => arrow === way);
  const listed = (some: Difference[], most: number): string => {
    const shown = some.slice(0, most).map((difference) => describeDifference(analysis, difference));
    return shown.join('; ') + (some.length > most ? ` (and ${some.length - most} more)` : '');
  };
  if (basis === 'aiss') return 'by word counts alone, since no arrow decides';
  if (general === 'neither') return listed(differences.filter(isClash), 1) || 'T and H have too few words in common';
  if (general === 'same') return listed(pointing('same'), 2) || 'T and H have the same content words';
  if (general === 'mixed') return `${listed(pointing('up'), 1)}, but ${listed(pointing('down'), 1)}`;
  if (general === null) return listed(pointing(null), 1) || 'the differences do not show which side is the broader';
  const [along, against] = general === 'H' ? [pointing('up'), pointing('down')] : [pointing('down'), pointing('up')];
  if (basis === 'arrows') return listed(along, 2);
  return `${listed(along, 1)}, although ${listed([...against, ...pointing(null)], 1)}`;
}
