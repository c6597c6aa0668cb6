import type { Tree } from '../../language/tree';
import type { Analysis } from '../analysis';

/** Clauses and prepositional phrases. */
const UNMARKED = /^(S|PP|WHPP|FRAG)/;

/**
 * Placeholders as Zanzotto and Moschitti place them. A verb's stops below its clause, as in their S → NP[2] VP[3], and
 * a noun's at "the node governing all the NPs" (section 5.2), below the preposition's phrase.
 */
export function publishedTrees(trees: Analysis['trees']): Analysis['trees'] {
  return trees && { t: lowered(trees.t), h: lowered(trees.h) };
}

function lowered({ placeholder, ...tree }: Tree): Tree {
  const children = tree.children.map(lowered);
  const isReached =
    children.length === 0 ||
    (!UNMARKED.test(tree.label) && children.some((child) => child.placeholder === placeholder));
  return { ...tree, children, placeholder: isReached ? placeholder : undefined };
}
