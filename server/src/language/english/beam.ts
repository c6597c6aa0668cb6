import { featuresOf, type Sentence } from './state-features';
import { ACTION_COUNT, advance, isAllowed, isUnary, State } from './transitions';
import { MAX_CLASSES, type Scorer } from './weights';

export interface BeamShape {
  width: number;
  /** States further than this below the best are dropped. In perceptron updates. */
  reach: number;
}

const scores = new Int32Array(MAX_CLASSES);

/** A sentence takes this many steps, whatever its tree: a shift for each word, a reduction between them, a finish. */
export const stepCount = ({ words }: Sentence): number => words.length * 2;

/**
 * Takes a beam, best first, one step further. A unary action and the action after it make one step, so that states are
 * only ever compared with others that have come equally far.
 */
export function step(beam: readonly State[], sentence: Sentence, scorer: Scorer, shape: BeamShape): State[] {
  const first: State[] = [];
  for (const state of beam) expand(state, first, sentence, scorer, shape);
  const next = first.filter((state) => !isUnary(state.action));
  for (const state of first) if (isUnary(state.action)) expand(state, next, sentence, scorer, shape);
  return next;
}

/** Adds a state's successors to `best`, as far as they earn a place there. */
function expand(state: State, best: State[], sentence: Sentence, scorer: Scorer, { width, reach }: BeamShape): void {
  scorer.score(featuresOf(state, sentence), scores);
  const slack = Math.ceil(reach * scorer.unit);
  let floor = floorOf(best, width, slack);
  for (let action = 0; action < ACTION_COUNT; action++) {
    const score = state.score + scores[action];
    if (score <= floor || !isAllowed(state, action, sentence.tags)) continue;
    let place = best.length;
    for (; place > 0 && best[place - 1].score < score; place--) best[place] = best[place - 1];
    best[place] = advance(state, action, score, sentence.tags);
    while (best.length > width || best[best.length - 1].score <= best[0].score - slack) best.pop();
    floor = floorOf(best, width, slack);
  }
}

const LOWEST_SCORE = -(2 ** 30);

function floorOf(best: readonly State[], width: number, slack: number): number {
  if (best.length === 0) return LOWEST_SCORE;
  return best.length === width ? best[width - 1].score : best[0].score - slack;
}

export function search(sentence: Sentence, scorer: Scorer, shape: BeamShape): State {
  let beam = [new State()];
  for (let steps = stepCount(sentence); steps > 0; steps--) beam = step(beam, sentence, scorer, shape);
  return beam[0];
}
