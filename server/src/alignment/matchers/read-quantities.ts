import type { Span } from '../../language/text';

type Interval = [low: number, high: number];

/** A number, or a date's year, month and day, each as the interval that the wording allows. */
export interface Quantity extends Span {
  /** `year` is a bare number that could be either. */
  kind: 'number' | 'ordinal' | 'date' | 'year';
  fields: [Interval, Interval, Interval];
}

const ANY: Interval = [-Infinity, Infinity];
const exactly = (value: number): Interval => (Number.isNaN(value) ? ANY : [value, value]);
const numbered = (words: string, first: number, step = 1): [string, number][] =>
  words.split(' ').map((word, i) => [word, first + i * step]);
const either = (words: Iterable<string>): string => `(?:${[...words].join('|')})\\b`;

const UNITS = new Map(numbered('one two three four five six seven eight nine', 1));
const TEENS = numbered('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 10);
const TENS = new Map(numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10));
const CARDINALS = new Map([['zero', 0], ...UNITS, ...TEENS, ...TENS]);
const ORDINALS = new Map(numbered('first second third fourth fifth sixth seventh eighth ninth tenth', 1));
const SCALES = new Map([
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
  ['trillion', 1e12],
]);
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** Just more than a value is this many times it. */
const STRICTLY = 1 + 1e-9;
const BOUNDS: [words: string, allowed: (value: number) => Interval][] = [
  ['at least|or more|no fewer than|no less than', (value) => [value, Infinity]],
  ['at most|or fewer|or less|up to|no more than', (value) => [0, value]],
  ['more than|over', (value) => [value * STRICTLY, Infinity]],
  ['less than|fewer than|under', (value) => [0, value / STRICTLY]],
  ['nearly|almost', (value) => [value * 0.85, value]],
  ['about|around|approximately|roughly', (value) => [value * 0.85, value * 1.15]],
];

const SCALE = either(SCALES.keys());
const SMALL = `(?:${either(TENS.keys())}[ -]${either(UNITS.keys())}|${either(CARDINALS.keys())})`;
const DIGITS = String.raw`-?\d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,9})?\b`;
const NUMBER = `(?:${DIGITS}|${SMALL}|(?:a )?${SCALE})(?: ${SCALE}(?: (?:and )?${SMALL})?){0,4}`;
const MONTH = `(?<month>${either(MONTHS)}|${either(['Sept', ...MONTHS.map((month) => month.slice(0, 3))])})`;
const DAY = String.raw`(?<day>[0-3]?\d)(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?<year>[12]\d{3})\b`;

type Groups = Partial<Record<string, string>>;
type Reading = Pick<Quantity, 'kind' | 'fields'>;
const form = (pattern: string, flags = 'g'): RegExp =>
  new RegExp(String.raw`(?<!\w)${pattern.replaceAll(' ', String.raw`\s`)}`, flags);
const scalar = (kind: Quantity['kind'], value: Interval): Reading => ({ kind, fields: [value, ANY, ANY] });

/** Earlier forms take their words first. */
const FORMS: [RegExp, (groups: Groups) => Reading][] = [
  [form(String.raw`${YEAR}-(?<month>[01]\d)-${DAY}`), readDate],
  [form(`${DAY} (?:of )?${MONTH}(?:\\.?,? ${YEAR})?`), readDate],
  [form(`${MONTH}(?:\\.? ${DAY})?(?:\\.?,? (?:of )?${YEAR})?`), readDate],
  [form(String.raw`(?<year>[12]\d\d0)'?s\b`), ({ year }) => scalar('date', [Number(year), Number(year) + 9])],
  [
    form(String.raw`(?<rank>\d{1,9}(?:st|nd|rd|th)\b|${either(ORDINALS.keys())})(?<century>[ -]century)?`, 'gi'),
    readOrdinal,
  ],
  [form(`(?<scale>${[...SCALES.keys()].join('|')})s(?= of)`, 'gi'), readMagnitude],
  [
    form(
      `(?:(?<bound>${either(BOUNDS.map(([words]) => words))}) )?(?<number>${NUMBER})(?: (?<after>or (?:more|fewer|less))\\b)?`,
      'gi',
    ),
    readNumber,
  ],
];

/** The English numbers and dates of a text. They may overlap, the better reading first. */
export function readQuantities(text: string): Quantity[] {
  return FORMS.flatMap(([pattern, read]) =>
    Array.from(text.matchAll(pattern), ({ 0: words, index, groups = {} }) => ({
      start: index,
      end: index + words.length,
      ...read(groups),
    })),
  );
}

function readDate({ year, month = '', day }: Groups): Reading {
  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return { kind: 'date', fields: [exactly(Number(year)), exactly(monthNumber), exactly(Number(day))] };
}

function readOrdinal({ rank = '', century }: Groups): Reading {
  const value = ORDINALS.get(rank.toLowerCase()) ?? parseInt(rank);
  return century ? scalar('date', [value * 100 - 100, value * 100 - 1]) : scalar('ordinal', exactly(value));
}

function readMagnitude({ scale = '' }: Groups): Reading {
  const unit = SCALES.get(scale.toLowerCase()) ?? 1;
  return scalar('number', [unit * STRICTLY, unit * (unit < 1e3 ? 20 : 1e3)]);
}

function readNumber({ after, bound = after, number = '' }: Groups): Reading {
  const value = valueOf(number.toLowerCase());
  const allowed = BOUNDS.find(([words]) =>
    words.split('|').includes(bound?.toLowerCase().replace(/\s/g, ' ') ?? ''),
  )?.[1];
  return scalar(!allowed && /^[12]\d{3}$/.test(number) ? 'year' : 'number', (allowed ?? exactly)(value));
}

function valueOf(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.replaceAll(',', '').split(/\s|\b-/)) {
    const scale = SCALES.get(word);
    if (scale === undefined) group += CARDINALS.get(word) ?? (Number(word) || 0);
    else if (scale < 1e3) group = (group || 1) * scale;
    else [total, group] = [total + Math.round((group || 1) * scale), 0];
  }
  return total + group;
}
