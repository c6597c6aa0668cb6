// Max-violation updates (Huang, Fayong and Guo, 2012), with a margin.
import { Beam, type BeamShape } from '../../src/language/english/beam';
import { contextOf, type Grammar } from '../../src/language/english/grammar';
import { featuresOf, type Sentence } from '../../src/language/english/state-features';
import { advance, isUnary, type State } from '../../src/language/english/transitions';
import { MAX_CLASSES } from '../../src/language/english/weights';
import type { Tree } from '../../src/language/tree';
import { oracleActions } from './oracle';
import type { Perceptron } from './perceptron';

const MARGIN = 40;
const TRAINING_BEAM: BeamShape = { width: 6, reach: 120 };
/** Once the gold state is lost, the search stops after this many steps without a worse violation. */
const PATIENCE = 12;

const scores = new Int32Array(MAX_CLASSES);

export function learnSentence(perceptron: Perceptron, grammar: Grammar, sentence: Sentence, tree: Tree): void {
  perceptron.nextExample();
  const beam = new Beam(sentence, perceptron, grammar, TRAINING_BEAM);
  let [gold] = beam.states;
  let worst: { gold: State; rival: State; violation: number } | undefined;
  let stepsSinceWorst = 0;
  for (const action of oracleActions(tree, sentence.tags)) {
    if (!grammar.actionsIn(contextOf(gold)).includes(action)) break;
    if (isUnary(action)) {
      gold = follow(gold, action, sentence, perceptron);
      continue;
    }
    beam.step();
    const { states } = beam;
    gold = states.find((state) => continues(state, gold, action)) ?? follow(gold, action, sentence, perceptron);
    const rival = states[0] === gold ? states.at(1) : states[0];
    const violation = rival ? rival.score + MARGIN - gold.score : 0;
    if (rival && violation > (worst?.violation ?? 0)) [worst, stepsSinceWorst] = [{ gold, rival, violation }, 0];
    if (!states.includes(gold) && ++stepsSinceWorst > PATIENCE) break;
  }
  if (worst) update(perceptron, sentence, worst.gold, worst.rival);
}

/** A unary state is made anew inside each step, so it is known by its action and the state before it. */
function continues({ action, previous }: State, gold: State, goldAction: number): boolean {
  if (action !== goldAction) return false;
  return isUnary(gold.action)
    ? previous?.action === gold.action && previous.previous === gold.previous
    : previous === gold;
}

function follow(state: State, action: number, sentence: Sentence, perceptron: Perceptron): State {
  perceptron.score(featuresOf(state, sentence), scores);
  return advance(state, action, state.score + scores[action], sentence.tags);
}

function pathTo(last: State): State[] {
  const path: State[] = [];
  for (let state: State | null = last; state; state = state.previous) path.push(state);
  return path.reverse();
}

function update(perceptron: Perceptron, sentence: Sentence, gold: State, rival: State): void {
  const [right, wrong] = [pathTo(gold), pathTo(rival)];
  const fork = right.findIndex((state, i) => state.action !== wrong[i].action);
  const reward = (path: State[], change: number): void => {
    for (let i = fork; i < path.length; i++)
      perceptron.update(featuresOf(path[i - 1], sentence), path[i].action, change);
  };
  reward(right, 1);
  reward(wrong, -1);
}
