import type { Side } from '../../alignment/analysis';
import { single } from '../../alignment/sentence';
import { keptNodes } from '../../entailment/prune';
import { ROOT, type Tree } from '../../language/tree';
import type { PairRef } from '../../protocol/pairs';
import type { DrawnTree, Reading, Suggested } from '../../protocol/views';
import type { Context } from '../gate';
import { linksOf, stretchOf } from './links';
import { hidden, unavailable } from './suggested';

const MAX_DRIVERS = 3;

/** All that the models make of a pair. */
export async function readingOf({ file, gate }: Context, ref: PairRef): Promise<Suggested<Reading> | null> {
  const index = file.resolve(ref);
  if (typeof index !== 'number' || file.refOf(index).hash !== ref.hash) return null;
  const entry = file.entries[index];
  const [analysis, opinion, reasons] = await Promise.all([gate.analyse(entry), gate.judge(entry), gate.explain(entry)]);
  if (!analysis || !gate.shows(entry)) return hidden(file);
  if ('failure' in analysis) return unavailable(`There is no analysis: ${analysis.failure}.`);

  const { t, h, trees } = analysis;
  const { drivers = [], rule = null } = reasons?.explanation ?? {};
  const verdict = opinion?.verdict ?? null;
  return {
    status: 'shown',
    links: linksOf(analysis),
    unsupported: analysis.unsupported.map((from) => stretchOf(h, single(from))),
    general: analysis.general,
    opinion: verdict && {
      probability: verdict.probability,
      seen: verdict.seen,
      drivers: drivers.slice(0, MAX_DRIVERS),
      rule,
    },
    trees: trees && { t: drawn(trees.t, t, keptNodes(trees.t)), h: drawn(trees.h, h) },
  };
}

/** Its words are as they were typed, and not as the treebank spells them. */
function drawn(root: Tree, { text, tokens }: Side, kept?: Set<Tree>): DrawnTree {
  const words = tokens.map(({ start, end }) => text.slice(start, end));
  let next = 0;
  const draw = (node: Tree): DrawnTree => ({
    label: node.label,
    word: node.word === undefined ? undefined : words[next++],
    placeholder: node.placeholder,
    pruned: kept && !kept.has(node),
    children: node.children.map(draw),
  });
  return draw(root.label === ROOT && root.children.length === 1 ? root.children[0] : root);
}
