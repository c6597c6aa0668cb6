// Whether T joins the shared words as H does.
import { group, mean, pairs } from 'd3-array';
import type { Anchor } from '../../alignment/analysis';
import type { TokenRange } from '../../language/text';
import { quoteRange, type Facts } from './facts';
import { diminishing, type Feature } from './feature';

/** Two anchors of which one depends on the other in H, and how many dependencies apart T has them. */
interface Link {
  from: Anchor;
  to: Anchor;
  distance: number;
}

const FAR = 5;
const last = ({ to }: TokenRange): number => to - 1;

function ancestors(governors: number[], token: number): number[] {
  const path = [token];
  while (path.length <= FAR && governors[token] >= 0) path.push((token = governors[token]));
  return path;
}

function distanceIn(governors: number[], a: number, b: number): number {
  const above = ancestors(governors, b);
  return Math.min(
    FAR,
    ...ancestors(governors, a).map((token, up) => (above.includes(token) ? up + above.indexOf(token) : FAR)),
  );
}

/** Words under an unsupported head, such as the two sides of "is", are linked to each other. */
function findLinks({ anchors, anchorAt, governors }: Facts): Link[] {
  if (governors.h.length === 0) return [];
  const headOf = (anchor: Anchor): number =>
    ancestors(governors.h, last(anchor.h)).find((i) => anchorAt[i] !== anchor) ?? -1;
  return [...group(anchors, headOf)].flatMap(([head, dependents]) => {
    const governor = anchorAt[head];
    const joined = governor ? dependents.map((anchor) => [anchor, governor]) : pairs(dependents);
    return joined.map(([from, to]) => ({ from, to, distance: distanceIn(governors.t, last(from.t), last(to.t)) }));
  });
}

const found = new WeakMap<Facts, Link[]>();
const linksOf = (facts: Facts): Link[] => found.get(facts) ?? found.set(facts, findLinks(facts)).get(facts)!;

function describeApart(facts: Facts): string {
  const { from, to } = linksOf(facts).reduce((a, b) => (b.distance > a.distance ? b : a));
  const [first, second] = [from.h, to.h].sort((a, b) => a.from - b.from).map((range) => quoteRange(facts.h, range));
  return `H ties ${first} to ${second}, and T does not tie them directly`;
}

function apart(name: string, measure: (links: Link[]) => number): Feature {
  return {
    name,
    toward: 'not',
    find(facts) {
      const value = measure(linksOf(facts));
      return value > 0 ? { value, reason: () => describeApart(facts) } : null;
    },
  };
}

const polarityClash: Feature = {
  name: 'polarity-clash',
  toward: 'not',
  find({ t, h, anchors }) {
    const polarities = (anchor: Anchor): [inT: string, inH: string] => [
      t.polarity[last(anchor.t)].monotonicity,
      h.polarity[last(anchor.h)].monotonicity,
    ];
    const clashes = anchors.filter((anchor) => polarities(anchor)[0] !== polarities(anchor)[1]);
    if (clashes.length === 0) return null;
    const reason = (): string => {
      const [name, side, range] = polarities(clashes[0])[0] === 'up' ? ['H', h, clashes[0].h] : ['T', t, clashes[0].t];
      const trigger = side.polarity[last(range)].triggers.at(-1);
      return `${quoteRange(side, range)} stands under ${trigger ? quoteRange(side, trigger) : 'an operator'} in ${name} only`;
    };
    return { value: (2 * clashes.length) / anchors.length, reason };
  },
};

export const STRUCTURE_FEATURES: Feature[] = [
  apart('links-stretched', (links) => mean(links, ({ distance }) => Math.max(0, distance - 1)) ?? 0),
  apart('links-broken', (links) => diminishing(links.filter(({ distance }) => distance > 2).length)),
  apart('worst-link', (links) => links.reduce((worst, { distance }) => Math.max(worst, distance - 1), 0) / 2),
  {
    name: 'links-kept',
    toward: 'entails',
    find(facts) {
      const kept = linksOf(facts).filter(({ distance }) => distance <= 1).length;
      return kept === 0
        ? null
        : {
            value: diminishing(kept) / 2,
            reason: () => `T joins shared words as H does, in ${kept} ${kept === 1 ? 'place' : 'places'}`,
          };
    },
  },
  polarityClash,
];
