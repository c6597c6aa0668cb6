import { groups } from 'd3-array';
import { sharedRule } from '../rules';
import type { Member, Memory } from './memory';

const MAX_RULES = 10;
const VECTORS_SEARCHED = 150;
const NEIGHBOURS_SEARCHED = 4;
/** A rule needs this many pairs with its label, and this share of the pairs that show it. */
const MIN_PAIRS = 3;
const MIN_SHARE = 0.8;

export interface LearnedRule {
  text: string;
  entails: boolean;
  /** The labelled pairs that show it. */
  hashes: number[];
}

/** The rules that support vectors share with the labelled pairs most like them, most often shown first. */
export function learnedRules(memory: Memory, isSupportVector: (member: Member) => boolean): LearnedRule[] {
  const members = [...memory.members.values()].sort((a, b) => a.example.hash - b.example.hash);
  const nearest = (member: Member): Member[] => {
    const row = memory.gram[member.slot];
    const least =
      Float32Array.from(members, ({ slot }) => row[slot])
        .sort()
        .at(-NEIGHBOURS_SEARCHED - 1) ?? -Infinity;
    return members.filter((other) => other !== member && row[other.slot] >= least).slice(0, NEIGHBOURS_SEARCHED);
  };
  const shown = members
    .filter(isSupportVector)
    .slice(0, VECTORS_SEARCHED)
    .flatMap((member) => nearest(member).map((other) => [member, other]))
    .map((pairs) => {
      const [a, b] = pairs.map(({ example }) => example.trees);
      return { pairs, text: a && b && sharedRule(a, b, 'from-one') };
    });
  return groups(shown, ({ text }) => text)
    .flatMap(([text, alike]) => (text === null ? [] : ruleOf(text, [...new Set(alike.flatMap(({ pairs }) => pairs))])))
    .sort((a, b) => b.hashes.length - a.hashes.length)
    .slice(0, MAX_RULES);
}

function ruleOf(text: string, pairs: Member[]): LearnedRule[] {
  return groups(pairs, ({ entails }) => entails)
    .filter(([, agreeing]) => agreeing.length >= Math.max(MIN_PAIRS, MIN_SHARE * pairs.length))
    .map(([entails, agreeing]) => ({ text, entails, hashes: agreeing.map(({ example }) => example.hash) }));
}
