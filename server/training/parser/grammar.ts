import { range } from 'd3-array';
import { CONTEXT_COUNT, contextOf, contextsLike, Grammar } from '../../src/language/english/grammar';
import type { Sentence } from '../../src/language/english/state-features';
import { ACTION_COUNT, advance, FINISH, isUnary, State } from '../../src/language/english/transitions';
import type { Tree } from '../../src/language/tree';
import { oracleActions } from './oracle';

const MIN_REDUCTION_COUNT = 2;
const MIN_UNARY_COUNT = 4;

/** A reduction must have been seen on the same two labels, and a unary action on the same one. */
export function inferGrammar(examples: Iterable<{ tree: Tree; sentence: Sentence }>): Grammar {
  const counts = range(CONTEXT_COUNT).map(() => new Int32Array(ACTION_COUNT));
  for (const {
    tree,
    sentence: { tags },
  } of examples) {
    let state = new State();
    for (const action of oracleActions(tree, tags)) {
      const context = contextOf(state);
      for (const alike of isUnary(action) ? contextsLike(context) : [context]) counts[alike][action]++;
      state = advance(state, action, 0, tags);
    }
  }
  const needed = (action: number): number =>
    action <= FINISH ? 0 : isUnary(action) ? MIN_UNARY_COUNT : MIN_REDUCTION_COUNT;
  return Grammar.of(counts.map((seen) => range(ACTION_COUNT).filter((action) => seen[action] >= needed(action))));
}
