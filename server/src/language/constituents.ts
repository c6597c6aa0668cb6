import { headChild } from './heads';
import type { TokenRange } from './text';
import type { Tree } from './tree';

/** A node of a tree, with its place in the sentence. */
export interface Constituent extends TokenRange {
  node: Tree;
  label: string;
  parent: Constituent | null;
  children: Constituent[];
  /** The index of the token that heads it, by `headChild`. */
  head: number;
}

export interface Structure {
  root: Constituent;
  /** Each token's preterminal. */
  leaves: Constituent[];
  /** Every constituent, children before their parent. */
  all: Constituent[];
}

export function structureOf(tree: Tree): Structure {
  const leaves: Constituent[] = [];
  const all: Constituent[] = [];
  const visit = (node: Tree, parent: Constituent | null): Constituent => {
    const from = leaves.length;
    const placed: Constituent = { node, label: node.label, parent, children: [], from, to: from, head: from };
    if (node.children.length === 0) leaves.push(placed);
    else {
      placed.children = node.children.map((child) => visit(child, placed));
      placed.head = placed.children[node.children.indexOf(headChild(node))].head;
    }
    placed.to = leaves.length;
    all.push(placed);
    return placed;
  };
  return { root: visit(tree, null), leaves, all };
}

/** The largest constituent that a token heads. */
export function headedBy({ leaves }: Structure, token: number): Constituent {
  let phrase = leaves[token];
  while (phrase.parent?.head === token) phrase = phrase.parent;
  return phrase;
}

/** For each token, the token that it depends on; -1 for the head of the whole tree. */
export function governors(structure: Structure): number[] {
  return structure.leaves.map((_, token) => headedBy(structure, token).parent?.head ?? -1);
}
