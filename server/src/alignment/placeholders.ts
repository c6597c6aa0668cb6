import type { Constituent } from '../language/constituents';
import type { Tree } from '../language/tree';
import type { Analysis, Anchor } from './analysis';
import { indexesOf, type Sentence } from './sentence';

/** Section 5.2 of Zanzotto and Moschitti: placeholders climb from anchored words through the phrases they head. */
export function markedTrees(anchors: Anchor[], t: Sentence, h: Sentence): Analysis['trees'] {
  if (!t.structure || !h.structure) return null;
  return { t: marked(t.structure.root, byToken(anchors, 't')), h: marked(h.structure.root, byToken(anchors, 'h')) };
}

/** A word of T that supports several of H keeps its first placeholder. */
function byToken(anchors: Anchor[], side: 't' | 'h'): Map<number, number> {
  return new Map(anchors.toReversed().flatMap((anchor) => indexesOf(anchor[side]).map((i) => [i, anchor.placeholder])));
}

function marked({ node, label, head, parent, children }: Constituent, placeholders: Map<number, number>): Tree {
  const tree: Tree = { label, children: children.map((child) => marked(child, placeholders)) };
  if (node.word !== undefined) tree.word = node.word;
  // The root joins the sentences of a text, and has no head.
  if (parent && placeholders.has(head)) tree.placeholder = placeholders.get(head);
  return tree;
}
