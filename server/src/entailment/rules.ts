// A rewrite rule is the heaviest pair of fragments, one of T and one of H, that a pair shares with a support vector
// under their best correspondence.
import { greatest, range, rollup, sum } from 'd3-array';
import { NO_PLACEHOLDER, type CompiledPair } from './kernel/compiled-pair';
import { bestCorrespondence, crossPairKernel } from './kernel/cross-pair';
import type { SupportVector } from './model';

/** How many of the support vectors that weigh most are searched for a rule. */
const VECTORS_SEARCHED = 12;
const GAP = '…';
const FIRST_CIRCLED_DIGIT = 0x2460;
const CIRCLED_DIGITS = 20;

/** A word, a placeholder's number or a gap. */
type Item = string | number;

interface Fragment {
  items: Item[];
  /** Its Δ. */
  weight: number;
}

/** The rule that does most to move a pair toward `entails`; null where its neighbours share none with it. */
export function heaviestRule(trees: CompiledPair, vectors: readonly SupportVector[], entails: boolean): string | null {
  const rules = vectors
    .filter(({ weight }) => weight > 0 === entails)
    .map((vector) => ({ vector, pull: Math.abs(vector.weight) * crossPairKernel(trees, vector.trees) }))
    .sort((a, b) => b.pull - a.pull)
    .slice(0, VECTORS_SEARCHED)
    .flatMap(({ vector, pull }) => {
      const text = sharedRule(trees, vector.trees);
      return text === null ? [] : [{ text, pull }];
    });
  const pulls = rollup(
    rules,
    (alike) => sum(alike, ({ pull }) => pull),
    ({ text }) => text,
  );
  return greatest(pulls, ([, pull]) => pull)?.[0] ?? null;
}

/** Only `pair` needs its display. Null unless a placeholder ties the two fragments and they read differently. */
export function sharedRule(pair: CompiledPair, other: CompiledPair): string | null {
  const [inT, inH] = sharedFragments(pair, other);
  const candidates = inT.flatMap((t) => inH.filter((h) => isRewrite(t.items, h.items)).map((h) => ({ t, h })));
  const best = greatest(candidates, ({ t, h }) => t.weight * pair.scaleT + h.weight * pair.scaleH);
  return best ? formatRule(best.t.items, best.h.items) : null;
}

/** The fragments that no larger shared one contains, for T and for H, heaviest first. */
function sharedFragments(a: CompiledPair, b: CompiledPair): Fragment[][] {
  const correspondence = bestCorrespondence(a, b);
  const [childrenA, childrenB] = [childrenOf(a), childrenOf(b)];
  const shown = a.display.split('\n').map((line) => line.split(' '));
  const matches = (x: number, y: number | undefined): y is number => {
    if (y === undefined || a.keys[x] !== b.keys[y]) return false;
    const slotsB = slotsOf(b, y);
    return slotsOf(a, x).every((placeholder, i) => correspondence.get(placeholder) === slotsB[i]);
  };
  const covered = new Set<number>();
  const grow = (x: number, y: number | undefined): Fragment => {
    const [placeholder, word] = [Number(shown[x][0]), shown[x][1]];
    const itemOr = (text: string): Item => (placeholder === NO_PLACEHOLDER ? text : placeholder);
    if (!matches(x, y)) return { items: [itemOr(GAP)], weight: 0 };
    covered.add(x * b.keys.length + y);
    const parts = childrenA[x].map((child, position) => grow(child, childrenB[y][position]));
    return {
      items: parts.length > 0 ? parts.flatMap(({ items }) => items) : [itemOr(word || GAP)],
      weight: parts.reduce((delta, part) => delta * (1 + part.weight), a.lambda),
    };
  };

  const found: Fragment[][] = [[], []];
  a.keys.forEach((key, x) => {
    const fragments = [...b.keys.keys()]
      .filter((y) => childrenA[x].length > 0 && matches(x, y) && !covered.has(x * b.keys.length + y))
      .map((y) => grow(x, y));
    const heaviest = greatest(fragments, ({ weight }) => weight);
    if (heaviest) found[key & 1].push({ ...heaviest, items: tidy(inContext(a, childrenA, x, heaviest.items)) });
  });
  return found;
}

const slotsOf = ({ slots, slotsAt }: CompiledPair, node: number): Uint8Array =>
  slots.subarray(slotsAt[node], slotsAt[node + 1]);

function childrenOf(pair: CompiledPair): number[][] {
  const children = range(pair.keys.length).map((): number[] => []);
  for (const node of pair.keys.keys()) {
    const parent = pair.parents[node];
    if (parent >= 0) children[parent][pair.positions[node]] = node;
  }
  return children;
}

/** Adds a gap on each side where the sentence goes on past the fragment. */
function inContext(pair: CompiledPair, children: number[][], root: number, items: Item[]): Item[] {
  let [before, after] = [false, false];
  for (let node = root, parent; (parent = pair.parents[node]) >= 0; node = parent) {
    before ||= children[parent][0] !== node;
    after ||= children[parent].at(-1) !== node;
  }
  return [...(before ? [GAP] : []), ...items, ...(after ? [GAP] : [])];
}

/** Drops full stops, and shows a run of one placeholder or of gaps once. */
function tidy(items: Item[]): Item[] {
  return items.filter((item) => item !== '.').filter((item, i, kept) => item !== kept[i - 1]);
}

function isRewrite(t: Item[], h: Item[]): boolean {
  return h.some((item) => typeof item === 'number' && t.includes(item)) && t.join(' ') !== h.join(' ');
}

function formatRule(t: Item[], h: Item[]): string {
  const order = [...new Set([...t, ...h].filter((item) => typeof item === 'number'))];
  const shown = (item: Item): string => {
    if (typeof item === 'string') return item;
    const rank = order.indexOf(item);
    return rank < CIRCLED_DIGITS ? String.fromCodePoint(FIRST_CIRCLED_DIGIT + rank) : `(${rank + 1})`;
  };
  return [t, h].map((side) => side.map(shown).join(' ')).join(' ⇒ ');
}
