import type { Tagging } from '../../src/language/english/tagger';
import { TAGS } from '../../src/language/english/tagger';
import {
  CHAINS,
  FINISH,
  FIRST_UNARY,
  PHRASES,
  reduceAction,
  SHIFT,
  SHIFT_RUNNER_UP,
} from '../../src/language/english/transitions';
import { syntacticHeadChild } from '../../src/language/heads';
import type { Tree } from '../../src/language/tree';

const CHAIN_NAMES = CHAINS.map((chain) => chain.join());

/** Splices out the rare phrases that the parser cannot build. */
function buildable(node: Tree): Tree[] {
  if (node.word !== undefined) return [node];
  const children = node.children.flatMap(buildable);
  return PHRASES.includes(node.label) ? [{ label: node.label, children }] : children;
}

/** The actions that build a tree, as nearly as the parser's actions and the tagger's tags allow. */
export function oracleActions(root: Tree, tags: readonly Tagging[]): number[] {
  const actions: number[] = [];
  let shifted = 0;

  function build(top: Tree): void {
    const chain: string[] = [];
    let node = top;
    for (; node.children.length === 1; node = node.children[0]) chain.push(node.label);
    if (node.word === undefined) buildPhrase(node);
    else actions.push(TAGS[tags[shifted++].runnerUp] === node.label ? SHIFT_RUNNER_UP : SHIFT);
    while (chain.length > 0 && !CHAIN_NAMES.includes(chain.join())) chain.shift();
    if (chain.length > 0) actions.push(FIRST_UNARY + CHAIN_NAMES.indexOf(chain.join()));
  }

  function buildPhrase(node: Tree): void {
    const phrase = PHRASES.indexOf(node.label);
    const head = node.children.indexOf(syntacticHeadChild(node));
    node.children.forEach((child, index) => {
      build(child);
      if (index > head) actions.push(reduceAction(phrase, false, head > 0 || index < node.children.length - 1));
    });
    for (let left = head; left > 0; left--) actions.push(reduceAction(phrase, true, left > 1));
  }

  const tops = buildable(root);
  build(tops.length === 1 ? tops[0] : { label: 'FRAG', children: tops });
  return [...actions, FINISH];
}
