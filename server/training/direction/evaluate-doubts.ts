import { mean } from 'd3-array';
import { analysePair } from '../../src/alignment/analyse';
import { clearSideOf } from '../../src/features/problems/doubts';
import { loadResources } from '../../src/host/resources';
import { inPercent } from '../../src/protocol/wording';
import { printTable } from '../table';
import { readPairSets } from './pair-sets';

const FLIPPED = 0.1;

/** Prints how many doubts of `general` would be right, were a tenth of the labels turned the wrong way. */
export async function evaluateGeneralDoubts(dataFolder: string): Promise<void> {
  const { resources } = loadResources();
  const { directed } = await readPairSets(dataFolder, resources);
  const rows = directed.map(([title, pairs]) => {
    const sides = pairs.map((pair) => clearSideOf(analysePair(pair, resources)));
    const [found, falseAlarms] = ['H', 'T'].map((side) => mean(sides, (clear) => Number(clear === side)) ?? 0);
    const precision = (FLIPPED * found) / (FLIPPED * found + (1 - FLIPPED) * falseAlarms);
    return [title, String(pairs.length), ...[precision, found, falseAlarms].map(inPercent)];
  });
  const header = ['Set', 'Pairs', 'Doubts that are right', 'Flips found', 'Right labels doubted'];
  printTable('Doubts of `general` with a tenth of the labels flipped, %', header, rows);
}
