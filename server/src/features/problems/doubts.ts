import type { Analysis } from '../../alignment/analysis';
import { isDoubted } from '../../entailment/doubt';
import { isConfirmed } from '../../format/confirmed';
import { lineEndOf, setFields } from '../../format/edits';
import type { Entry } from '../entry';
import type { Opinion } from '../models';
import { verdictSentence } from '../wording';
import { information, settling, valuePlace, type RankedProblem } from './finding';

interface Doubt {
  name: 'entails' | 'general';
  /** What the label should be. */
  value: string;
  message: string;
  /** How likely the label is to be wrong. */
  rank: number;
}

/** Below any doubt of `entails`. */
const GENERAL_RANK = 0.5;

/** The more general side, if every difference has an arrow and no arrow points the other way. */
export function clearSideOf({ general, basis, differences }: Analysis): Opinion['clearSide'] {
  if (basis !== 'arrows' || (general !== 'H' && general !== 'T')) return null;
  const agreeing = general === 'H' ? 'up' : 'down';
  return differences.every(({ arrow }) => arrow === agreeing || arrow === 'same') ? general : null;
}

/** Whether any opinion could raise a doubt, so that the pair is worth judging. */
export function isDoubtable({ labels: { gold, isSetAside } }: Entry): boolean {
  return !isSetAside && (gold.entails !== undefined || gold.general === 'H' || gold.general === 'T');
}

export function doubtsOn(entry: Entry, opinion: Opinion | null | undefined): Doubt[] {
  if (!opinion || !isDoubtable(entry)) return [];
  const { entails, general } = entry.labels.gold;
  const { verdict } = opinion;
  const doubts: Doubt[] = [];
  if (entails !== undefined && verdict && isDoubted(verdict, entails === 'yes')) {
    const rank = Math.max(verdict.probability, 1 - verdict.probability);
    doubts.push({ name: 'entails', value: verdict.entails ? 'yes' : 'no', message: verdictSentence(verdict), rank });
  }
  if (opinion.clearSide && general === (opinion.clearSide === 'H' ? 'T' : 'H')) {
    const message = `Every difference between the sides makes ${opinion.clearSide} the more general.`;
    doubts.push({ name: 'general', value: opinion.clearSide, message, rank: GENERAL_RANK });
  }
  return doubts.filter(({ name }) => !isConfirmed(entry.block, name));
}

export function doubtProblem({ block, labels }: Entry, { name, value, message, rank }: Doubt): RankedProblem {
  const gold = labels.gold[name] ?? '';
  const flip = { title: `Change to "${value}"`, edits: setFields(block, { [name]: value }, lineEndOf(block.text)) };
  const keep = settling(`Keep "${gold}" and stop asking`, block, name, gold);
  return { ...information(`doubted-${name}`, valuePlace(block, name), message, flip, keep), rank };
}
