// Differences in the function words that bear on what the sides share.
import type { AlignedSentence, Alignment, Link } from '../alignment';
import { COMPOUND_PREPOSITIONS, INDEFINITES, OPPOSITE_PREPOSITIONS, UNIVERSALS, wordSet } from '../function-words';
import { single, type Role } from '../sentence';
import { exchanged, hostOf, oneSided, type Found } from './edit';

type Test = (side: AlignedSentence, token: number) => boolean;
/** The tokens of T and of H that bear on one link; undefined where a side has none. */
type Operators = [t: number | undefined, h: number | undefined];

const withRole =
  (...wanted: Role[]): Test =>
  ({ roles }, i) =>
    wanted.includes(roles[i]);
const EVERY = wordSet('all every each both everyone everybody everything everywhere');
/** They mark a grammatical role, which another wording marks by word order. */
const CASE_MARKERS = wordSet('of by that than as');

export function operatorDifferences(alignment: Alignment): Found[] {
  return [negations, quantifiers, amounts, possessives, modals, prepositions, conjunctions].flatMap((find) =>
    find(alignment),
  );
}

function operators({ t, h }: Alignment, test: Test): Operators[] {
  const byHost = new Map<Link, Operators>();
  [t, h].forEach((side, place) =>
    side.forms.forEach((form, i) => {
      if (!test(side, i)) return;
      const host = INDEFINITES.has(form) ? (side.links[i] ?? hostOf(side, i)) : !side.links[i] && hostOf(side, i);
      if (host) (byHost.get(host) ?? byHost.set(host, [undefined, undefined]).get(host)!)[place] ??= i;
    }),
  );
  return [...byHost.values()];
}

function unpaired(
  { t, h }: Alignment,
  [i, j]: Operators,
  relation: Found['relation'],
  leftOut: 'broader' | null = null,
): Found[] {
  if (i === undefined) return j === undefined ? [] : [oneSided(h, single(j), relation, leftOut)];
  return j === undefined ? [oneSided(t, single(i), relation, leftOut)] : [];
}

/** A negation may move, as from "no dog barks" to "dogs do not bark", so only a surplus is a difference. */
function surplus(alignment: Alignment, test: Test, relation: Found['relation']): Found[] {
  const found = operators(alignment, test).flatMap((pair) => unpaired(alignment, pair, relation));
  const [dropped, added] = [found.filter(({ t }) => t), found.filter(({ h }) => h)];
  return [...dropped.slice(added.length), ...added.slice(dropped.length)];
}

function negations(alignment: Alignment): Found[] {
  const isNegation: Test = ({ logic, forms }, i) => logic.not.has(forms[i]) && forms[i + 1] !== 'only';
  const inContext = ({ forms }: AlignedSentence, i: number): string => `${forms[i - 1]} ${forms[i]}`;
  // "There is no sign of rain" has the negation of "there is no rain", though on a word of its own.
  const [inT, inH] = [alignment.t, alignment.h].map(
    (side) =>
      new Set(side.forms.flatMap((_, i) => (isNegation(side, i) && !hostOf(side, i) ? inContext(side, i) : []))),
  );
  return surplus(
    alignment,
    (side, i) => isNegation(side, i) && !(side.name === 't' ? inH : inT).has(inContext(side, i)),
    'negation',
  );
}

function modals(alignment: Alignment): Found[] {
  return surplus(alignment, withRole('modal'), 'modal');
}

function quantifiers(alignment: Alignment): Found[] {
  const { t, h } = alignment;
  const isUniversal: Test = ({ forms, roles }, i) =>
    roles[i] === 'universal' || (INDEFINITES.has(forms[i]) && UNIVERSALS.has(forms[i]));
  return operators(alignment, isUniversal).flatMap(([i, j]) => {
    if (i === undefined || j === undefined) return unpaired(alignment, [i, j], 'quantifier');
    const agree = t.forms[i] === h.forms[j] || (EVERY.has(t.forms[i]) && EVERY.has(h.forms[j]));
    return agree ? [] : [exchanged(single(i), single(j), 'quantifier')];
  });
}

function amounts(alignment: Alignment): Found[] {
  return operators(alignment, withRole('amount')).flatMap((pair) => unpaired(alignment, pair, 'quantifier', 'broader'));
}

function possessives(alignment: Alignment): Found[] {
  const { t, h } = alignment;
  return operators(alignment, ({ tokens }, i) => tokens[i].tag === 'PRP$').flatMap(([i, j]) =>
    i === undefined || j === undefined || t.forms[i] === h.forms[j]
      ? []
      : [exchanged(single(i), single(j), 'unrelated')],
  );
}

function prepositions(alignment: Alignment): Found[] {
  const isRelation: Test = ({ roles, forms, tokens }, i) =>
    roles[i] === 'preposition' &&
    !CASE_MARKERS.has(forms[i]) &&
    tokens[i + 1]?.tag !== 'VB' &&
    !COMPOUND_PREPOSITIONS.has(`${forms[i + 1]}_${forms[i + 2]}`);
  return operators(alignment, isRelation).flatMap(([i, j]) => {
    if (i === undefined || j === undefined) {
      // A lone preposition is most often the other wording's grammar, but a particle changes its verb: "sit down".
      const tag = i === undefined ? alignment.h.tokens[j!].tag : alignment.t.tokens[i].tag;
      return tag === 'RP' ? unpaired(alignment, [i, j], 'preposition') : [];
    }
    const [a, b] = [alignment.t.forms[i], alignment.h.forms[j]];
    const areOpposite = OPPOSITE_PREPOSITIONS.some(([x, y]) => (x.has(a) && y.has(b)) || (x.has(b) && y.has(a)));
    return a === b ? [] : [exchanged(single(i), single(j), areOpposite ? 'antonym' : 'preposition')];
  });
}

/** "A or B" is broader than "A and B". */
function conjunctions(alignment: Alignment): Found[] {
  const { t, h } = alignment;
  const joinsShared: Test = (side, i) => withRole('and', 'or')(side, i) && side.links[i - 1] !== undefined;
  return operators(alignment, joinsShared).flatMap(([i, j]) => {
    if (i === undefined || j === undefined || t.roles[i] === h.roles[j]) return [];
    return [exchanged(single(i), single(j), 'disjunct', h.roles[j] === 'or' ? 'up' : 'down')];
  });
}
