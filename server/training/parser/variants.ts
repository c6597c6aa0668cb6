// People type hypotheses short, in lower case and without a full stop. The treebank is made to look like that too.
import { isPunctuationTag } from '../../src/language/heads';
import { ROOT, type Tree } from '../../src/language/tree';
import { capitalised } from '../../src/protocol/wording';
import type { Random } from '../../src/support/random';

function withWords(node: Tree, change: (word: string, index: number) => string, counter = { index: 0 }): Tree {
  if (node.word !== undefined) return { ...node, word: change(node.word, counter.index++) };
  return { label: node.label, children: node.children.map((child) => withWords(child, change, counter)) };
}

function withoutFullStop(root: Tree): Tree {
  const [{ label, children }] = root.children;
  if (root.children.length > 1 || children.length < 2 || children.at(-1)?.label !== '.') return root;
  const rest = children.slice(0, -1);
  return { label: ROOT, children: rest.length === 1 && rest[0].label === label ? rest : [{ label, children: rest }] };
}

/** The tree as a hasty typist might give it, with a chance of `haste` for each liberty. */
export function asTyped(root: Tree, haste: number, random: Random): Tree {
  const tree = random() < haste * 2 ? withoutFullStop(root) : root;
  return random() < haste ? withWords(tree, (word) => (/^-.RB-$/.test(word) ? word : word.toLowerCase())) : tree;
}

export function asSentence(clause: Tree): Tree {
  const sentence = { label: clause.label, children: [...clause.children, { label: '.', children: [], word: '.' }] };
  const capitalise = (word: string, index: number): string => (index > 0 ? word : capitalised(word));
  return withWords({ label: ROOT, children: [sentence] }, capitalise);
}

/** The finite clauses of a tree whose subject is a noun, without most of their modifiers. */
export function shortClauses(node: Tree, random: Random): Tree[] {
  const inner = node.children.flatMap((child) => shortClauses(child, random));
  const subject = node.children.findLast(({ label }) => label === 'NP');
  const predicate = node.children.find(({ label }) => label === 'VP');
  if (node.label !== 'S' || !subject || !predicate || !/^(VB[DPZ]|MD)$/.test(predicate.children[0].label)) return inner;
  if (subject.children[0].label === 'PRP') return inner;
  return [asSentence({ label: 'S', children: [trimmed(subject, random), trimmed(predicate, random)] }), ...inner];
}

const KEEP_MODIFIER = 0.25;

function trimmed(node: Tree, random: Random): Tree {
  const { label, children } = node;
  if (children.length === 0) return node;
  const isModified = label === 'NP' && children[0].label === 'NP' && children[0].children.at(-1)?.label !== 'POS';
  if (isModified && random() > KEEP_MODIFIER) return trimmed(children[0], random);
  const pause = label === 'VP' ? children.findIndex((child, i) => i > 1 && isPunctuationTag(child.label)) : -1;
  return { label, children: (pause < 0 ? children : children.slice(0, pause)).map((child) => trimmed(child, random)) };
}
