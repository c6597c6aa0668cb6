// Plain text for hovers. It quotes the pair, so it must be escaped wherever it is shown.
import type { TokenRange } from '../language/text';
import { formatCount, shortened } from '../protocol/wording';
import type { Analysis, Anchor, Difference, Side, Source } from './analysis';
import { phraseOf } from './sentence';

type Described = Pick<Difference, 'relation' | 'arrow' | 'source' | 'counts'>;
/** Gets H's words first. */
type Wording = (h: string, t: string, isUp: boolean) => string;

const LONGEST_QUOTE = 60;
const SOURCES: Partial<Record<Source, string>> = { wordnet: 'WordNet', arithmetic: 'by value' };

const breadth = (isUp: boolean): string => (isUp ? 'broader' : 'narrower');
const sameAs: Wording = (h, t) => `${h} is the same as ${t}`;
const ordered: Wording = (h, t, isUp) => `${h} is ${breadth(isUp)} than ${t}`;

/** For two phrases with an up or a down arrow. */
const GRADED: Partial<Record<Difference['relation'], Wording>> = {
  hypernym: (h, t) => `${h} is a broader word for ${t}`,
  hyponym: (h, t) => `${h} is a narrower word for ${t}`,
  place: (h, t, isUp) => (isUp ? `${h} contains ${t}` : `${h} lies in ${t}`),
  name: (h, t, isUp) => (isUp ? `${h} is broader than the name ${t}` : `the name ${h} is narrower than ${t}`),
  pronoun: (h, t, isUp) => `${h} says ${isUp ? 'less' : 'more'} than ${t}`,
  associated: (h, t, isUp) => `${h} is probably ${breadth(isUp)} than ${t}`,
};

/** For two phrases without one. */
const UNGRADED: Partial<Record<Difference['relation'], Wording>> = {
  identical: (h) => `${h} is in both T and H`,
  inflection: (h, t) => `${h} and ${t} are forms of one word`,
  spelling: (h, t) => `${h} is spelt almost like ${t}`,
  synonym: (h, t) => `${h} is a synonym of ${t}`,
  derivation: (h, t) => `${h} has the same root as ${t}`,
  acronym: (h, t) => (h.length < t.length ? `${h} is short for ${t}` : `${t} is short for ${h}`),
  name: (h, t) => `${h} and ${t} are forms of one name`,
  similar: (h, t) => `${h} may stand for ${t}`,
  entailment: (h, t) => `${h} and ${t} are different acts, and one implies the other`,
  antonym: (h, t) => `${h} is the opposite of ${t}`,
  'co-hyponym': (h, t) => `${h} and ${t} are different things of one kind`,
  unrelated: (h, t) => `${h} takes the place of ${t}, and neither is known to be the broader`,
  roles: (h, t) => `${h} has the role that ${t} has in T`,
};

/** For words of one side only. */
const NOUNS: Partial<Record<Difference['relation'], string>> = {
  modifier: 'the detail',
  conjunct: 'the further point',
  disjunct: 'the alternative',
  negation: 'the negation',
  quantifier: 'the quantifier',
  modal: 'the hedge',
  preposition: 'the particle',
};

export function describeAnchor(analysis: Analysis, anchor: Anchor): string {
  return describePair(quoteRange(analysis.h, anchor.h), quoteRange(analysis.t, anchor.t), anchor);
}

export function describeDifference(analysis: Analysis, difference: Difference): string {
  const { type, relation, arrow } = difference;
  const [t, h] = [
    difference.t && quoteRange(analysis.t, difference.t),
    difference.h && quoteRange(analysis.h, difference.h),
  ];
  if (t && h) return describePair(h, t, difference);
  const effect = arrow && analysis.general !== 'neither' ? `, which makes it ${breadth(arrow === 'up')}` : '';
  return `H ${type === 'dropped' ? 'drops' : 'adds'} ${NOUNS[relation] ?? 'the words'} ${t ?? h}${effect}`;
}

function describePair(h: string, t: string, { relation, arrow, source, counts }: Described): string {
  const isGraded = arrow === 'up' || arrow === 'down';
  if (relation === 'co-hyponym' && source === 'form') return `${h} and ${t} are different names`;
  const differs: Wording = () => `H has ${h} where T has ${t}`;
  const wording = isGraded ? (GRADED[relation] ?? ordered) : (UNGRADED[relation] ?? (arrow ? sameAs : differs));
  const basis = counts
    ? `counts: ${h} is in ${formatCount(counts.h)} documents, ${t} in ${formatCount(counts.t)}, both in ${formatCount(counts.both)}`
    : SOURCES[source];
  return wording(h, t, arrow === 'up') + (basis ? ` (${basis})` : '');
}

/** The words as typed, in quotation marks, and cut short if they are many. */
export function quoteRange(side: Side, range: TokenRange): string {
  return `“${shortened(phraseOf(side, range), LONGEST_QUOTE)}”`;
}
