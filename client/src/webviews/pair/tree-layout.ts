import { hierarchy, tree, type HierarchyPointNode } from 'd3-hierarchy';
import type { DrawnTree } from '../../../../server/src/protocol/views';
import { shortened } from '../../../../server/src/protocol/wording';

export interface Box {
  /** A `phrase` is the words of a folded subtree. */
  type: 'node' | 'word' | 'phrase';
  text: string;
  placeholder?: number;
  pruned?: boolean;
  children?: Box[];
}

export interface TreeLayout {
  nodes: HierarchyPointNode<Box>[];
  left: number;
  width: number;
  height: number;
}

const ROW_HEIGHT = 32;
const GAP = 10;
const LONGEST_TEXT = 21;

export const wordsOf = ({ word, children }: DrawnTree): string[] =>
  word === undefined ? children.flatMap(wordsOf) : [word];

function boxOf(node: DrawnTree, folds: boolean): Box {
  const { label, placeholder, pruned, word } = node;
  const children: Box[] =
    word !== undefined || (folds && pruned)
      ? [
          {
            type: word === undefined ? 'phrase' : 'word',
            text: shortened(wordsOf(node).join(' '), LONGEST_TEXT),
            pruned,
          },
        ]
      : node.children.map((child) => boxOf(child, folds));
  return { type: 'node', text: shortened(label, LONGEST_TEXT), placeholder, pruned, children };
}

/** With `folds`, each pruned subtree becomes one triangle. */
export function layOut(root: DrawnTree, folds: boolean, widthOf: (box: Box) => number): TreeLayout {
  const nodes = tree<Box>()
    .nodeSize([1, ROW_HEIGHT])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + GAP)(hierarchy(boxOf(root, folds)))
    .descendants();
  let [left, right, bottom] = [0, 0, 0];
  for (const { x, y, data } of nodes) {
    left = Math.min(left, x - widthOf(data) / 2 - GAP);
    right = Math.max(right, x + widthOf(data) / 2 + GAP);
    bottom = Math.max(bottom, y);
  }
  return { nodes, left, width: right - left, height: bottom + ROW_HEIGHT };
}
