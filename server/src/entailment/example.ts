import type { Analysis } from '../alignment/analysis';
import { formatTree, type Tree } from '../language/tree';
import { contentHash } from '../support/hash';
import { pairFeatures } from './features/pair-features';
import { DEFAULT_KERNEL, type KernelChoice } from './kernel-choice';
import { compilePair } from './kernel/compile';
import type { CompiledPair } from './kernel/compiled-pair';
import { cuesOf, type Cues } from './learning/cues';
import { pruned, withoutPlaceholders } from './prune';

/** A Gram matrix of this many pairs takes 36 MB, and as many support vectors cost a verdict a few milliseconds. */
export const MAX_TRAINING_PAIRS = 3000;

/** All that a verdict needs of a pair: small plain data, to cache and to send between threads. */
export interface Example {
  /** `pairHash` of its two texts, which its duplicates share. */
  hash: number;
  /** A hash of its exact texts and trees. */
  fingerprint: number;
  trees: CompiledPair | null;
  s1: number;
  s2: number;
  /** In the order of FEATURE_NAMES. */
  features: Float32Array;
  cues: Cues;
}

export interface Labelled {
  example: Example;
  entails: boolean;
}

export function toExample(analysis: Analysis, kernel: KernelChoice = DEFAULT_KERNEL): Example {
  const { t, h, s1, s2 } = analysis;
  const given = kernel.trees === 'none' ? null : analysis.trees;
  const marked = given ? [pruned(given.t), given.h].map(normalised) : [];
  const trees = kernel.trees === 'plain' ? marked.map(withoutPlaceholders) : marked;
  return {
    hash: pairHash(t.text, h.text),
    fingerprint: contentHash(t.text, h.text, ...trees.map(formatTree)),
    trees: given && compilePair(trees[0], trees[1], kernel.lambda),
    s1,
    s2,
    features: pairFeatures(analysis),
    cues: cuesOf(analysis),
  };
}

let lastFeatures: Float32Array | undefined;
let nonZero: number[] = [];

/** Most features are zero, so the others are listed once for an `a` that is held against many. */
export function featureProduct({ features: a }: Example, { features: b }: Example): number {
  if (a !== lastFeatures) [lastFeatures, nonZero] = [a, [...a.keys()].filter((i) => a[i] !== 0)];
  let sum = 0;
  for (const i of nonZero) sum += a[i] * b[i];
  return sum;
}

/** Pairs that differ only in letter case, blanks or a last full stop are duplicates, and have one hash. */
export function pairHash(t: string, h: string): number {
  const wording = (text: string): string =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s+/g, '')
      .replace(/[.。]$/, '');
  return contentHash(wording(t), wording(h));
}

/** The items with the lowest MAX_TRAINING_PAIRS hashes, in hash order: a sample that file order cannot change. */
export function trainingSubset<T>(items: readonly T[], hashOf: (item: T) => number): T[] {
  const hashes = items.map(hashOf);
  const highest =
    Float64Array.from(new Set(hashes))
      .sort()
      .at(MAX_TRAINING_PAIRS - 1) ?? Infinity;
  const chosen = [...hashes.keys()].filter((i) => hashes[i] <= highest);
  return chosen.sort((i, j) => hashes[i] - hashes[j]).map((i) => items[i]);
}

/** One of each set of duplicates, with the label that most of them have. A tie teaches nothing and is left out. */
export function withoutDuplicates(labelled: Iterable<Labelled>): Labelled[] {
  const groups = new Map<number, { example: Example; lead: number }>();
  for (const { example, entails } of labelled) {
    const group = groups.get(example.hash) ?? { example, lead: 0 };
    if (example.fingerprint < group.example.fingerprint) group.example = example;
    group.lead += entails ? 1 : -1;
    groups.set(example.hash, group);
  }
  return [...groups.values()]
    .filter(({ lead }) => lead !== 0)
    .map(({ example, lead }) => ({ example, entails: lead > 0 }));
}

/** Words in lower case, and a comma that ends a phrase moved after it, since parsers attach it either way. */
function normalised({ label, children, word, placeholder }: Tree): Tree {
  const raiseComma = (child: Tree): Tree[] =>
    child.children.length > 1 && child.children.at(-1)?.label === ',' ? [child, ...child.children.splice(-1)] : [child];
  return { label, children: children.map(normalised).flatMap(raiseComma), word: word?.toLowerCase(), placeholder };
}
