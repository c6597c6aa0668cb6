import type { Tree } from '../../language/tree';
import { hashString, mixHash } from '../../support/hash';
import { MAX_NODES, MAX_PLACEHOLDERS, NO_PLACEHOLDER, type CompiledPair } from './compiled-pair';
import { selfKernel } from './cross-pair';

const CLOSED_TAGS = new Set(
  "CC DT EX IN MD PDT POS PRP PRP$ RP TO WDT WP WP$ WRB , . : `` '' -LRB- -RRB- HYPH $".split(' '),
);
/** Function words that share their tags with open classes. */
const CLOSED_WORDS = new Set(
  "am is are was were be been being 's 're has have had do does did not n't never only few many most more less least".split(
    ' ',
  ),
);

const isOpenWord = ({ label, word }: Tree): boolean =>
  word !== undefined && !CLOSED_TAGS.has(label) && !CLOSED_WORDS.has(word);

interface Node {
  tree: Tree;
  side: number;
  parent: Node | null;
  position: number;
  /** How many of its children are within MAX_NODES. */
  childCount: number;
  index: number;
}

interface Production {
  hash: number;
  /** Distinct, in order of first occurrence. */
  placeholders: number[];
}

export function compilePair(t: Tree, h: Tree, lambda: number): CompiledPair {
  const all = [...topNodes(t, 0), ...topNodes(h, 1)];
  const closed = all.filter((node) => !isOpenWord(node.tree));
  const nodes = [...closed, ...all.filter((node) => isOpenWord(node.tree))];
  const numbers = numberPlaceholders(all);
  const numberOf = ({ placeholder }: Tree): number => numbers.get(placeholder) ?? NO_PLACEHOLDER;

  const keys = new Int32Array(nodes.length);
  const [parents, positions] = [new Int16Array(nodes.length), new Int16Array(nodes.length)];
  const slotsAt = new Int16Array(nodes.length + 1);
  const slots: number[] = [];
  nodes.forEach((node, index) => {
    const { hash, placeholders } = productionOf(node, numberOf);
    const [first = NO_PLACEHOLDER, second = first] = placeholders;
    node.index = index;
    keys[index] = (hash << 1) | node.side;
    parents[index] = node.parent?.index ?? -1;
    positions[index] = node.position;
    slotsAt[index + 1] = slots.push(first, second, ...placeholders.slice(2));
  });
  const pair: CompiledPair = {
    keys,
    parents,
    positions,
    slotsAt,
    slots: Uint8Array.from(slots),
    scaleT: 1,
    scaleH: 1,
    lambda,
    closedCount: closed.length,
    display: nodes.map(({ tree }) => `${tree.placeholder ?? NO_PLACEHOLDER} ${tree.word ?? ''}`).join('\n'),
  };
  const self = selfKernel(pair);
  return Object.assign(pair, { scaleT: 1 / Math.sqrt(self.t), scaleH: 1 / Math.sqrt(self.h) });
}

/** Breadth first, up to MAX_NODES. */
function topNodes(root: Tree, side: number): Node[] {
  const nodes: Node[] = [{ tree: root, side, parent: null, position: -1, childCount: 0, index: 0 }];
  for (const parent of nodes) {
    parent.childCount = Math.min(parent.tree.children.length, MAX_NODES - nodes.length);
    for (let position = 0; position < parent.childCount; position++) {
      nodes.push({ tree: parent.tree.children[position], side, parent, position, childCount: 0, index: 0 });
    }
  }
  return nodes;
}

function numberPlaceholders(nodes: Node[]): Map<number | undefined, number> {
  const numbers = new Map<number | undefined, number>();
  for (const { tree } of nodes) {
    if (numbers.size === MAX_PLACEHOLDERS) break;
    if (tree.placeholder !== undefined && !numbers.has(tree.placeholder))
      numbers.set(tree.placeholder, numbers.size + 1);
  }
  return numbers;
}

function productionOf({ tree, childCount }: Node, numberOf: (tree: Tree) => number): Production {
  const placeholders: number[] = [];
  const renumbered = (placeholder: number): number =>
    placeholder === NO_PLACEHOLDER ? 0 : placeholders.indexOf(placeholder) + 1 || placeholders.push(placeholder);
  let hash = mixHash(hashString(tree.label), renumbered(numberOf(tree)));
  if (tree.word !== undefined) hash = mixHash(hashString(tree.word, hash), -1);
  tree.children.forEach((child, position) => {
    hash = mixHash(hashString(child.label, hash), position < childCount ? renumbered(numberOf(child)) : 0);
  });
  return { hash, placeholders };
}
