// Whether T says of the shared words what H says of them.
import { greatest } from 'd3-array';
import type { Anchor } from '../../alignment/analysis';
import { indexesOf, single } from '../../alignment/sentence';
import { quoteRange } from '../../alignment/wording';
import type { TokenRange } from '../../language/text';
import type { Claim } from './claims';
import type { Facts } from './facts';
import { diminishing, type Feature } from './feature';

const last = ({ to }: TokenRange): number => to - 1;

function quoteEnds({ h, anchorAt }: Facts, { dependent, governor }: Claim): string[] {
  return [dependent, governor].sort((a, b) => a - b).map((token) => quoteRange(h, anchorAt[token]?.h ?? single(token)));
}

function claimFeatures(name: string, ...kinds: Claim['kind'][]): Feature[] {
  const claimsOf = ({ claims }: Facts): Claim[] => claims.filter(({ kind }) => kinds.includes(kind));
  const stretched: Feature['find'] = (facts) => {
    const worst = greatest(claimsOf(facts), ({ stretch }) => stretch);
    if (!worst || worst.stretch === 0) return null;
    return {
      value: diminishing(worst.stretch),
      reason: () => `H connects ${quoteEnds(facts, worst).join(' with ')} more directly than T does`,
    };
  };
  const kept: Feature['find'] = (facts) => {
    const claims = claimsOf(facts);
    const held = claims.filter(({ stretch, isReversed }) => stretch === 0 && !isReversed);
    return held.length === 0
      ? null
      : {
          value: held.length / claims.length,
          reason: () => `T also connects ${quoteEnds(facts, held[0]).join(' with ')}`,
        };
  };
  return [
    { name: `${name}-stretched`, toward: 'not', find: stretched },
    { name: `${name}-kept`, toward: 'entails', find: kept },
  ];
}

const reversed: Feature = {
  name: 'role-reversed',
  toward: 'not',
  find(facts) {
    const claim = facts.claims.find(({ isReversed }) => isReversed);
    if (!claim) return null;
    const [noun, verb] = [claim.dependent, claim.governor].map((token) => quoteRange(facts.h, single(token)));
    return { value: 1, reason: () => `${noun} is the ${claim.kind} of ${verb} in H, but not in T` };
  },
};

/** H states a verb outright that T only puts under another word: "hoped to sign", "said that it rained". */
function embedded(name: string, isFinite: boolean): Feature {
  return {
    name,
    toward: 'not',
    find({ t, h, ties, anchors }) {
      const stated = new Set(
        anchors.filter((anchor) => h.tokens[last(anchor.h)].wordClass === 'verb').map((anchor) => last(anchor.t)),
      );
      const shared = new Set(anchors.map((anchor) => last(anchor.t)));
      const tie = ties.t.find(
        ({ kind, dependent, governor }) =>
          kind === 'clause' &&
          stated.has(dependent) &&
          !shared.has(governor) &&
          (t.tokens[dependent].tag !== 'VB') === isFinite,
      );
      if (!tie) return null;
      const [verb, above] = [tie.dependent, tie.governor].map((token) => quoteRange(t, single(token)));
      return { value: 1, reason: () => `T has ${verb} only under ${above}, and H states it outright` };
    },
  };
}

/** Dropping a modifier is safe, but "the mayor's brother resigned" does not say that the mayor did. */
const droppedHead: Feature = {
  name: 'head-dropped',
  toward: 'not',
  find({ t, ties, anchors, missing }) {
    const shared = new Set(anchors.flatMap((anchor) => indexesOf(anchor.t)));
    const isDropped = (token: number): boolean =>
      !shared.has(token) && t.tokens[token].wordClass !== null && t.tokens[token].lemma !== 'be';
    const tie = ties.t.find(
      ({ kind, dependent, governor }) =>
        kind !== 'name' && kind !== 'is' && shared.has(dependent) && isDropped(governor),
    );
    if (!tie || missing.length > 0) return null;
    const [kept, dropped] = [tie.dependent, tie.governor].map((token) => quoteRange(t, single(token)));
    return { value: 1, reason: () => `in T, ${kept} depends on ${dropped}, which H leaves out` };
  },
};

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
  ...claimFeatures('argument', 'agent', 'patient'),
  ...claimFeatures('identity', 'is'),
  ...claimFeatures('modifier', 'name', 'modifier'),
  ...claimFeatures('oblique', 'oblique', 'clause'),
  ...claimFeatures('bridge', 'bridged'),
  reversed,
  droppedHead,
  embedded('under-infinitive', false),
  embedded('under-report', true),
  polarityClash,
];
