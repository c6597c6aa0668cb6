import { compilePair } from '../entailment/kernel/compile';
import type { CompiledPair } from '../entailment/kernel/compiled-pair';
import { crossPairKernel } from '../entailment/kernel/cross-pair';
import type { ModelSetup } from '../entailment/model';
import { withoutPlaceholders } from '../entailment/prune';
import { sidesOf, type Pair } from '../format/pair';
import { exampleOf } from '../host/examples';
import { parseTree, type Tree } from '../language/tree';
import { InputError } from '../support/errors';
import { forPair, requireResources, type PairSource } from './examples';

/** Half of such a matrix takes 400 MB. */
const MAX_PAIRS = 10_000;
/** Two opening brackets with at most a label between, or one bracket with a label and a word, and nothing else. */
const BRACKETED = /^\s*\(\s*[^\s()]*\s*\(|^\s*\([^\s()]+\s+[^\s()]+\)\s*$/;

/** Sides that are trees already are taken as they stand; texts are parsed, anchored and pruned. */
export function compiledPairs(source: PairSource, setup: Omit<ModelSetup, 'language'>): CompiledPair[] {
  const { path, pairs } = source;
  const { trees, lambda } = setup.kernel;
  if (trees === 'none') throw new InputError('K_s compares trees, so --trees cannot be "none" here');
  if (pairs.length === 0) throw new InputError(`${path} has no pairs`);
  if (pairs.length > MAX_PAIRS) {
    throw new InputError(`${path} has ${pairs.length} pairs, and the limit for a Gram matrix is ${MAX_PAIRS}`);
  }
  const fromTrees = (pair: Pair): CompiledPair => {
    const { t, h } = sidesOf(pair);
    const read = (side: string): Tree => (trees === 'plain' ? withoutPlaceholders(parseTree(side)) : parseTree(side));
    return compilePair(read(t), read(h), lambda);
  };
  const fromTexts = (pair: Pair): CompiledPair => {
    const compiled = exampleOf(sidesOf(pair), requireResources(source), setup).trees;
    if (!compiled) throw new InputError('there is no parser for its language, so K_s needs its T-tree and H-tree');
    return compiled;
  };
  const { t, h } = sidesOf(pairs[0]);
  const compile = BRACKETED.test(t) || BRACKETED.test(h) ? fromTrees : fromTexts;
  return pairs.map((_, index) => forPair(source, index, compile));
}

/** Each value is computed once, so the printed matrix is exactly symmetric. */
export function* gramLines(pairs: CompiledPair[]): Generator<string> {
  const upper: Float64Array[] = [];
  for (const [i, pair] of pairs.entries()) {
    upper.push(Float64Array.from(pairs.slice(i), (other) => crossPairKernel(pair, other)));
    const row = pairs.map((_, j) => (j < i ? upper[j][i - j] : upper[i][j - i]));
    yield `${row.map((value) => Math.round(value * 1e12) / 1e12).join(' ')}\n`;
  }
}
