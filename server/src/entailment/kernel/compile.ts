import type { Tree } from '../../language/tree';
import { hashString, mixHash } from '../../support/hash';
import { MAX_NODES, MAX_PLACEHOLDERS, RECORD_SIZE, type CompiledPair } from './compiled-pair';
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

export function compilePair(t: Tree, h: Tree, lambda: number): CompiledPair {
  const all = [...topNodes(t, 0), ...topNodes(h, 1)];
  const closed = all.filter((node) => !isOpenWord(node.tree));
  const nodes = [...closed, ...all.filter((node) => isOpenWord(node.tree))];
  const numbers = numberPlaceholders(all);
  const numberOf = ({ placeholder }: Tree): number => numbers.get(placeholder) ?? -1;

  const keys = new Int32Array(nodes.length);
  const records = new Int16Array(nodes.length * RECORD_SIZE);
  const slots: number[] = [];
  nodes.forEach((node, index) => {
    node.index = index;
    keys[index] = (hashProduction(node, numberOf, slots) << 1) | node.side;
    records.set([node.parent?.index ?? -1, node.position, numberOf(node.tree), slots.length], index * RECORD_SIZE);
  });
  const words = nodes.map((node) => node.tree.word ?? '').join('\n');
  const closedCount = closed.length;
  const pair = { keys, records, slots: Int16Array.from(slots), scaleT: 1, scaleH: 1, lambda, closedCount, words };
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
    if (tree.placeholder !== undefined && !numbers.has(tree.placeholder)) numbers.set(tree.placeholder, numbers.size);
  }
  return numbers;
}

/** Also appends the production's distinct placeholders to `slots`. */
function hashProduction({ tree, childCount }: Node, numberOf: (tree: Tree) => number, slots: number[]): number {
  const start = slots.length;
  const renumbered = (placeholder: number): number => {
    if (placeholder < 0) return -1;
    const at = slots.indexOf(placeholder, start);
    return (at < 0 ? slots.push(placeholder) - 1 : at) - start;
  };
  let hash = mixHash(hashString(tree.label), renumbered(numberOf(tree)));
  if (tree.word !== undefined) return mixHash(hashString(tree.word, hash), -2);
  tree.children.forEach((child, position) => {
    hash = mixHash(hashString(child.label, hash), position < childCount ? renumbered(numberOf(child)) : -1);
  });
  return hash;
}
