import type { Tree } from '../language/tree';

/**
 * What section 5.3 of Zanzotto and Moschitti keeps of T: the anchored nodes, their ancestors, and the words that hang
 * directly on any of those. The root always stays.
 */
export function keptNodes(tree: Tree): Set<Tree> {
  const kept = new Set<Tree>();
  const visit = (node: Tree): boolean => {
    const isRelevant = node.children.filter(visit).length > 0 || node.placeholder !== undefined;
    if (!isRelevant && node !== tree) return false;
    kept.add(node);
    for (const child of node.children) if (child.word !== undefined) kept.add(child);
    return true;
  };
  visit(tree);
  return kept;
}

export function pruned(tree: Tree): Tree {
  const kept = keptNodes(tree);
  const copy = (node: Tree): Tree => ({
    ...node,
    children: node.children.filter((child) => kept.has(child)).map(copy),
  });
  return copy(tree);
}

/** The paper's "only syntactic trees". */
export function withoutPlaceholders({ label, children, word }: Tree): Tree {
  return { label, word, children: children.map(withoutPlaceholders) };
}
