import { countPairs, type Standing } from '../../corpus/statistics-counts';
import type { Study } from '../../corpus/statistics-groups';
import type { Steps } from '../../entailment/steps';
import { isRaised } from '../../format/labels';
import { fieldValue } from '../../format/pair';
import type { LabelName } from '../../protocol/labels';
import type { CorpusCounts } from '../../protocol/views';
import { isDone, type Entry } from '../entry';
import type { PairFile } from '../pair-file';

export function countsOf({ task }: PairFile, pairs: readonly Entry[]): Steps<Study<CorpusCounts>> {
  function* standings(): Generator<Standing> {
    for (const entry of pairs) {
      const { dispute, given } = entry.labels;
      yield { state: stateOf(entry, task), isDisputed: dispute !== undefined, labels: given };
    }
  }
  return countPairs(standings(), task);
}

function stateOf(entry: Entry, task: LabelName[]): Standing['state'] {
  if (entry.labels.isSetAside) return isRaised(fieldValue(entry.block.fields, 'skip')) ? 'skipped' : 'unsure';
  return isDone(entry, task) ? 'labelled' : 'waiting';
}
