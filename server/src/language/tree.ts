import { InputError } from '../support/errors';

/** A constituency tree. A preterminal has a word and no children; any other node has children and no word. */
export interface Tree {
  label: string;
  children: Tree[];
  word?: string;
  placeholder?: number;
}

export const ROOT = 'ROOT';

/** No tree that is read or parsed is deeper, so code may recurse on trees. */
export const MAX_TREE_DEPTH = 500;

/** Reads `(S (NP#1 (NN#1 rain)) (VP (VBD fell)))`. Penn's unlabelled outer bracket becomes ROOT. */
export function parseTree(text: string): Tree {
  const open: Tree[] = [];
  let tree: Tree | undefined;
  for (const { 0: item, 1: label, index } of text.matchAll(/\(\s*([^\s()]*)|\)|[^\s()]+/g)) {
    const fault = (cause: string): InputError => new InputError(`the tree ${cause}, at character ${index + 1}`);
    const parent = open.at(-1);
    if (!parent && tree) throw fault(item === ')' ? 'has a ")" too many' : 'goes on after its last bracket');
    if (label !== undefined) {
      if (parent && label === '') throw fault('has a bracket without a label');
      if (parent?.word !== undefined) throw fault('has a word and a subtree in one bracket');
      if (open.length === MAX_TREE_DEPTH) throw fault(`is nested deeper than the limit of ${MAX_TREE_DEPTH}`);
      const node = labelledNode(label || ROOT);
      parent?.children.push(node);
      open.push(node);
      tree ??= node;
    } else if (!parent) {
      throw fault('must start with "("');
    } else if (item === ')') {
      if (parent.word === undefined && parent.children.length === 0) throw fault('has a bracket with nothing in it');
      open.pop();
    } else {
      if (parent.word !== undefined) throw fault('has two words in one bracket');
      if (parent.children.length > 0) throw fault('has a word and a subtree in one bracket');
      parent.word = item;
    }
  }
  if (!tree) throw new InputError('the tree is empty');
  if (open.length > 0) throw new InputError(`the tree lacks ${open.length} ")" at its end`);
  return tree;
}

function labelledNode(label: string): Tree {
  const mark = label.lastIndexOf('#');
  const digits = label.slice(mark + 1);
  if (mark < 1 || !/^\d{1,15}$/.test(digits)) return { label, children: [] };
  return { label: label.slice(0, mark), children: [], placeholder: Number(digits) };
}

export function formatTree({ label, children, word, placeholder }: Tree): string {
  const mark = placeholder === undefined ? '' : `#${placeholder}`;
  return `(${label}${mark} ${word ?? children.map(formatTree).join(' ')})`;
}

/** The nodes that hold the words, in order. */
export function preterminals(tree: Tree, found: Tree[] = []): Tree[] {
  if (tree.word !== undefined) found.push(tree);
  for (const child of tree.children) preterminals(child, found);
  return found;
}
