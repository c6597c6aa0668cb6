// A rewrite rule is the heaviest pair of fragments, one of T and one of H, that a pair shares with a support vector
// under their best correspondence.
import { cross, greatest, groups, range, sum } from 'd3-array';
import { logicOf, MODALS, UNIVERSALS, VAGUE_AMOUNTS } from '../alignment/function-words';
import { ENGLISH } from '../alignment/resources';
import { NO_PLACEHOLDER, type CompiledPair } from './kernel/compiled-pair';
import { bestCorrespondence, crossPairKernel } from './kernel/cross-pair';
import type { SupportVector } from './model';
import { signOf } from './svm/smo';

/** How many of the support vectors that weigh most are searched for a rule. */
const VECTORS_SEARCHED = 30;
const FRAGMENTS_SEARCHED = 6;
/** The vectors that share a rule must give this much of the tree part's decision. */
const MIN_SHARE = 0.2;
/** One of these can decide a pair, so a rule that has one needs only one placeholder. */
const TELLING_WORDS = new Set([...logicOf(ENGLISH).not, ...UNIVERSALS, ...VAGUE_AMOUNTS, ...MODALS]);
const GAP = '…';
const OUTER_GAPS = /^…|…$/g;
const GAPS_AND_FILLERS = /(?<!\S)(…|an?|the|is|are|was|were)( |$)/g;

export const placeholderGlyph = (placeholder: number): string => '①②③④⑤⑥⑦⑧⑨⑩'[placeholder - 1] ?? `(${placeholder})`;

/** A word, a placeholder's number or a gap. */
type Item = string | number;

interface Fragment {
  items: Item[];
  /** Its Δ. */
  weight: number;
}

/** The rule that does most to move a pair toward `entails`. What it shares with one vector alone is an accident. */
export function heaviestRule(trees: CompiledPair, vectors: readonly SupportVector[], entails: boolean): string | null {
  const pulls = vectors.map((vector) => ({
    vector,
    pull: signOf(entails) * vector.weight * crossPairKernel(trees, vector.trees),
  }));
  const leastPull = MIN_SHARE * Math.abs(sum(pulls, ({ pull }) => pull));
  const shared = pulls
    .sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull))
    .slice(0, VECTORS_SEARCHED)
    .map(({ vector, pull }) => ({ text: sharedRule(trees, vector.trees, 'own'), pull }));
  const rules = groups(shared, ({ text }) => text)
    .map(([text, alike]) => ({
      text,
      pull: sum(alike, ({ pull }) => pull),
      lead: sum(alike, ({ pull }) => Math.sign(pull)),
    }))
    .filter(({ text, pull, lead }) => text !== null && pull > leastPull && lead >= 2);
  return greatest(rules, ({ pull }) => pull)?.text ?? null;
}

/**
 * Of the fragment pairs that tie most placeholders, the heaviest. Only `pair` needs its display. Its own numbers are
 * those of its hints; numbers from one make the rules of different pairs comparable.
 */
export function sharedRule(pair: CompiledPair, other: CompiledPair, numbers: 'own' | 'from-one'): string | null {
  const [inT, inH] = sharedFragments(pair, other);
  const candidates = cross(inT, inH, (t, h) => {
    const tied = [...new Set(t.items)].filter((item) => typeof item === 'number' && h.items.includes(item));
    const numberOf = new Map(tied.map((item, i) => [item, numbers === 'own' ? Number(item) : i + 1]));
    const [left, right] = [t, h].map(({ items }) => spell(items, numberOf));
    const weight = t.weight * pair.scaleT + h.weight * pair.scaleH;
    return saysSomething(tied.length, [left, right]) ? [{ text: `${left} ⇒ ${right}`, ties: tied.length, weight }] : [];
  });
  return greatest(candidates.flat(), (a, b) => a.ties - b.ties || a.weight - b.weight)?.text ?? null;
}

/** The heaviest fragments that no larger shared one contains, for T and for H. */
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
    if (heaviest) found[key & 1].push({ ...heaviest, items: inContext(a, childrenA, x, heaviest.items) });
  });
  return found.map((side) => side.sort((x, y) => y.weight - x.weight).slice(0, FRAGMENTS_SEARCHED));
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

/** A rule shows what a negation, quantifier or modal does to an anchored phrase, or else relates two such phrases anew. */
function saysSomething(ties: number, sides: string[]): boolean {
  const differWithout = (idle: RegExp): boolean => new Set(sides.map((side) => side.replace(idle, '').trim())).size > 1;
  const isTelling = sides.some((side) => side.split(' ').some((word) => TELLING_WORDS.has(word)));
  return isTelling ? ties > 0 && differWithout(OUTER_GAPS) : ties > 1 && differWithout(GAPS_AND_FILLERS);
}

/** A placeholder that the other side lacks is just a gap. A run of gaps, or of one placeholder, is shown once. */
function spell(items: Item[], numberOf: Map<Item, number>): string {
  const shown = (item: Item): string => {
    if (typeof item === 'string') return item;
    const number = numberOf.get(item);
    return number === undefined ? GAP : placeholderGlyph(number);
  };
  const kept = items.filter((item) => item !== '.');
  // What followed a last comma in T was pruned.
  return (kept.at(-1) === ',' ? [...kept, GAP] : kept)
    .map(shown)
    .filter((text, i, all) => text !== all[i - 1])
    .join(' ');
}
