import { range, sort } from 'd3-array';
import { writeConfirmed } from '../format/confirmed';
import type { RteDocument } from '../format/document';
import { isLabelName, isRaised, labelOf } from '../format/labels';
import { knownName, readAnnotator, splitName } from '../format/names';
import { fieldValue, sidesOf, type Corpus, type Field, type Pair } from '../format/pair';
import { quote } from '../format/problem';
import { LABEL_NAMES, type LabelName } from '../protocol/labels';
import type { SplitOptions } from '../protocol/team';
import { InputError } from '../support/errors';
import { seededRandom, shuffled } from '../support/random';
import { Draft, idsOf } from './draft';
import { filtered, sampled } from './filter';
import { annotatorNamed } from './gather';
import { GIVEN, ROUND, ROUNDS, roundsOf } from './rounds';

const DEFAULT_OVERLAP = 0.2;
const SHARED_SETTINGS = ['language', 'counts', 'model', 'guidelines'];
const ALWAYS_SHOWN = ['T', 'H', 'T-tree', 'H-tree'];

export interface Split {
  round: string;
  /** The corpus, with an id on each pair and the round on those that were dealt. */
  text: string;
  copies: Map<string, Corpus>;
  dealt: number;
  shared: number;
  /** Dealt in an earlier round, not back yet, and not dealt again. */
  out: number;
}

export function split(document: RteDocument, options: SplitOptions): Split {
  const { machines, annotator } = document.settings;
  if (annotator !== undefined) throw new InputError(`this is ${annotator}'s working copy. Split the merged corpus`);
  const annotators = [...new Set(options.annotators.map(annotatorNamed))];
  if (annotators.length === 0) throw new InputError('name at least one annotator');
  const task = options.task ?? document.settings.task ?? ['entails', 'general'];
  const [head, ...blocks] = document.blocks;
  const rounds = roundsOf(head.fields);
  const round = roundNamed(options.round, rounds);
  const drafts = idsOf(blocks).map((id, i) => new Draft(id, blocks[i]));

  const { dealt, out } = choose(drafts, rounds, machines, { ...options, task });
  const { hands, shared } = dealOut(dealt.length, annotators.length, options);
  const shown = dealt.map((pair) => shownOf(pair, options.keep ?? [], task, machines));
  const inherited = head.fields.filter(({ name, quoted }) => SHARED_SETTINGS.includes(name) && !quoted);
  const copies = new Map<string, Corpus>();
  annotators.forEach((person, i) => {
    const own = {
      annotator: person,
      task: task.join(', '),
      suggestions: options.suggestions ?? 'never',
      [ROUND]: round,
    };
    const settings = [...inherited, ...Object.entries(own).map(([name, value]) => ({ name, value }))];
    copies.set(person, { settings, pairs: hands[i].map((at) => shown[at]) });
  });

  for (const pair of dealt) stamp(pair, round, rounds, machines);
  const top = new Draft(null, head);
  top.set(ROUNDS, [...rounds, round].join(', '));
  const text = [top, ...drafts].map((draft) => draft.write(document.eol)).join('');
  return { round, text, copies, dealt: dealt.length, shared, out };
}

const wasDealt = (pair: Draft, rounds: readonly string[]): boolean => rounds.includes(pair.get(ROUND) ?? '');

function choose(
  pairs: readonly Draft[],
  rounds: readonly string[],
  machines: ReadonlySet<string>,
  { task = [], deal = 'new', where, size, seed = 1 }: SplitOptions,
): { dealt: readonly Draft[]; out: number } {
  const isOpen = (pair: Draft): boolean => isFit(pair) && (deal === 'all' || !hasVote(pair, task, machines));
  const isOut = (pair: Draft): boolean =>
    deal === 'new' && wasDealt(pair, rounds) && !hasVote(pair, LABEL_NAMES, machines);
  const open = filtered(pairs, machines, where).filter(isOpen);
  const free = open.filter((pair) => !isOut(pair));
  const out = open.length - free.length;
  if (free.length > 0) return { dealt: sampled(free, size, seed), out };
  const why =
    out > 0
      ? `${out} are out with annotators (--deal unvoted deals them again)`
      : `each has a vote on ${task.join(' or ')} already (--deal all relabels)`;
  throw new InputError(`no pair is left to deal: ${why}`);
}

/** A pair stays in the round of its first votes. An imported field of that name makes way. */
function stamp(pair: Draft, round: string, rounds: readonly string[], machines: ReadonlySet<string>): void {
  const held = pair.get(ROUND);
  if (held !== undefined && !wasDealt(pair, rounds)) pair.set(`source-${ROUND}`, held);
  if (!wasDealt(pair, rounds) || !hasVote(pair, LABEL_NAMES, machines)) pair.set(ROUND, round);
}

function roundNamed(typed: string | undefined, rounds: readonly string[]): string {
  let next = rounds.length + 1;
  while (rounds.includes(String(next))) next++;
  const round = readAnnotator(typed ?? String(next));
  if (round === undefined)
    throw new InputError(`${quote(typed ?? '')} cannot name a round: use letters, digits, - and _`);
  if (rounds.includes(round))
    throw new InputError(`the round ${quote(round)} has been dealt already. Give this one another name`);
  return round;
}

function isFit(pair: Pair): boolean {
  const { t, h } = sidesOf(pair);
  return t !== '' && h !== '' && !isRaised(fieldValue(pair.fields, 'skip'));
}

function hasVote({ fields }: Pair, labels: readonly string[], machines: ReadonlySet<string>): boolean {
  return fields.some(({ name, value, quoted }) => {
    const { base, annotator } = splitName(name);
    const isAnswer = labels.includes(base) || base === 'unsure' || base === 'skip';
    return isAnswer && !quoted && value !== '' && annotator !== undefined && !machines.has(annotator);
  });
}

/** Which pairs each annotator gets. Each pair goes to those who have the fewest so far. */
function dealOut(pairs: number, people: number, options: SplitOptions): { hands: number[][]; shared: number } {
  const { overlap = DEFAULT_OVERLAP, perPair = people, seed = 1 } = options;
  const random = seededRandom(seed + 1);
  const shared = Math.min(people, perPair) > 1 ? Math.ceil(Number((overlap * pairs).toFixed(6))) : 0;
  const hands = range(people).map((): number[] => []);
  shuffled(range(pairs), random).forEach((pair, i) => {
    const takers = sort(shuffled(hands, random), (hand) => hand.length);
    for (const hand of takers.slice(0, i < shared ? perPair : 1)) hand.push(pair);
  });
  return { hands: hands.map((hand) => hand.sort((a, b) => a - b)), shared };
}

/** Other fields are withheld too, since a score or a second label column would give the answer away. */
function shownOf(pair: Pair, keep: readonly string[], task: readonly LabelName[], machines: ReadonlySet<string>): Pair {
  const given = new Map<LabelName, string>();
  for (const name of keep.map((typed) => knownName(typed, 'pair') ?? typed)) {
    if (!isLabelName(name)) continue;
    if (task.includes(name)) throw new InputError(`"${name}" cannot be both the task and a label that is shown`);
    const value = labelOf(pair, name, machines);
    if (value !== undefined) given.set(name, value);
  }
  const isShown = ({ name, quoted }: Field): boolean =>
    quoted || knownName(name, 'pair') === undefined ? keep.includes(name) : ALWAYS_SHOWN.includes(name);
  const labels = [...given].map(([name, value]) => ({ name, value }));
  const stamp = given.size > 0 ? [{ name: GIVEN, value: writeConfirmed(given) }] : [];
  return { id: pair.id, fields: [...pair.fields.filter(isShown), ...labels, ...stamp] };
}
