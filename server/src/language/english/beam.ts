import { contextOf, type Grammar } from './grammar';
import { featuresOf, type Sentence } from './state-features';
import { ACTION_COUNT, advance, isAllowed, isUnary, State } from './transitions';
import { MAX_CLASSES, type Scorer } from './weights';

export interface BeamShape {
  width: number;
  /** States further than this below the best are dropped. In perceptron updates. */
  reach: number;
}

const LOWEST_SCORE = -(2 ** 30);
const ALL_ACTIONS = Uint8Array.from({ length: ACTION_COUNT }, (_, action) => action);
const scores = new Int32Array(MAX_CLASSES);

/** Beam search over one sentence. */
export class Beam {
  /** Best first. */
  states = [new State()];
  private readonly width: number;
  private readonly slack: number;

  constructor(
    private readonly sentence: Sentence,
    private readonly scorer: Scorer,
    private readonly grammar: Grammar,
    { width, reach }: BeamShape,
  ) {
    this.width = width;
    this.slack = Math.ceil(reach * scorer.unit);
  }

  /** Any tree takes the same number of steps: a shift for each word, a reduction between them, and a finish. */
  finish(): State {
    for (let steps = this.sentence.words.length * 2; steps > 0; steps--) this.step();
    return this.states[0];
  }

  step(): void {
    const next = this.successors(false);
    // Where the grammar sees no way on, any action that builds a tree will do.
    this.states = next.length > 0 ? next : this.successors(true);
  }

  /** A unary action and the one after it make one step, so that the states compared have come equally far. */
  private successors(isStuck: boolean): State[] {
    const first: State[] = [];
    for (const state of this.states) this.expand(state, first, isStuck);
    const next = first.filter((state) => !isUnary(state.action));
    for (const state of first) if (isUnary(state.action)) this.expand(state, next, isStuck);
    return next;
  }

  /** Adds a state's successors to `best`, as far as they earn a place there. */
  private expand(state: State, best: State[], isStuck: boolean): void {
    const { sentence, grammar } = this;
    const context = contextOf(state);
    const actions = isStuck ? ALL_ACTIONS : grammar.actions;
    const end = isStuck ? ACTION_COUNT : grammar.starts[context + 1];
    this.scorer.score(featuresOf(state, sentence), scores);
    let floor = this.floorOf(best);
    for (let at = isStuck ? 0 : grammar.starts[context]; at < end; at++) {
      const action = actions[at];
      const score = state.score + scores[action];
      if (score <= floor || !isAllowed(state, action, sentence.tags)) continue;
      insert(advance(state, action, score, sentence.tags), best);
      while (best.length > this.width || best[best.length - 1].score <= best[0].score - this.slack) best.pop();
      floor = this.floorOf(best);
    }
  }

  private floorOf(best: readonly State[]): number {
    if (best.length === 0) return LOWEST_SCORE;
    return best.length === this.width ? best[this.width - 1].score : best[0].score - this.slack;
  }
}

/** Of the states with one outline only the best is kept, which leaves the beam's room to real alternatives. */
function insert(state: State, best: State[]): void {
  let place = 0;
  while (place < best.length && best[place].outline !== state.outline) place++;
  if (place < best.length && best[place].score >= state.score) return;
  for (; place > 0 && best[place - 1].score < state.score; place--) best[place] = best[place - 1];
  best[place] = state;
}
