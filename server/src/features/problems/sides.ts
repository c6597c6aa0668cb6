import { LONGEST_SIDE } from '../../alignment/analyse';
import type { Block } from '../../format/block';
import { fieldValue, soleField } from '../../format/pair';
import { error, type Problem } from '../../format/problem';
import { withGivenTree } from '../../language/given-tree';
import { capitalised, formatCount } from '../../protocol/wording';
import { messageOf } from '../../support/errors';
import { information, valuePlace } from './finding';

/** What keeps a side from being analysed. It takes no model to see, so it is reported on blind files too. */
export function sideProblems(block: Block): Problem[] {
  return ['T', 'H'].flatMap((side) => {
    const field = soleField(block.fields, side);
    if (!field || field.value.trim() === '') return [];
    if (field.value.length > LONGEST_SIDE) {
      const size = `${side} has ${formatCount(field.value.length)} characters`;
      const message = `${size}, and the limit for analysis is ${formatCount(LONGEST_SIDE)}. It can still be labelled.`;
      return information('side-too-long', field.nameAt, message);
    }
    return treeProblem(block, `${side}-tree`, field.value) ?? [];
  });
}

function treeProblem(block: Block, name: string, text: string): Problem | undefined {
  const tree = fieldValue(block.fields, name);
  try {
    if (tree !== undefined) withGivenTree(text, tree);
    return undefined;
  } catch (cause) {
    return error('bad-tree', valuePlace(block, name), `${capitalised(messageOf(cause))}.`);
  }
}
