// What the labels of a data set mean. Nothing is guessed: a spelling that could mean two things has no reading.
import { readLabel } from '../format/labels';
import { parseJson } from '../format/line';
import type { LabelName } from '../protocol/labels';
import { NO_LABEL } from '../protocol/team';
import { textOf, type Cell } from './table';

/** Gives a label, '' for "not labelled", or undefined for a spelling that it cannot read. */
export type Reading = (spelling: string) => string | undefined;

const UNLABELLED = new Set(['', '-', '-1', 'n/a', 'na', 'nan', 'null']);

export const isNumeric = (spelling: string): boolean => /^(?:label_)?[+-]?\d+(?:[.,]\d+)?$/i.test(spelling);

/** pandas writes 1.0 for 1 in a column with gaps. */
const keyOf = (spelling: string): string => spelling.toLowerCase().replace(/^(-?\d+)[.,]0+$/, '$1');

export const isUnlabelled = (spelling: string): boolean => UNLABELLED.has(keyOf(spelling));

/** The items of a list, as JSON or Python writes one. Any other cell is a list of one. */
export function itemsOf(cell: Cell | undefined): string[] {
  const text = textOf(cell).trim();
  const list = text.startsWith('[') ? (parseJson(text) ?? parseJson(text.replaceAll("'", '"'))) : undefined;
  if (!Array.isArray(list)) return [text];
  return list.map((item) => (typeof item === 'string' ? item.trim() : item === null ? '' : JSON.stringify(item)));
}

/** Several labels in one cell are one spelling. */
export const spellingOf = (cell: Cell | undefined): string => itemsOf(cell).join('|');

/** The Turku paraphrase corpus points at the more general side, and may add flags. */
export const ARROW = /^4([<>])[is]*$/;

/** What some spellings mean depends on the company that they keep. */
function dialectOf(spellings: readonly string[]): Map<string, string> {
  const has = (...keys: string[]): boolean => spellings.some((spelling) => keys.includes(keyOf(spelling)));
  const dialect = new Map([['nonentailment', 'no']]).set('contradicts', 'contradiction');
  if (has('e', 'c') && !has('y')) dialect.set('e', 'yes').set('n', 'neutral').set('c', 'contradiction');
  // Three-way RTE.
  if (spellings.includes('UNKNOWN') && !has('neutral')) {
    dialect.set('unknown', 'neutral');
    if (!has('contradiction')) dialect.set('no', 'contradiction');
  }
  return dialect;
}

export function readingOf(label: LabelName, spellings: readonly string[], given: [string, string][] = []): Reading {
  const meanings = label === 'entails' ? dialectOf(spellings) : new Map<string, string>();
  for (const [spelling, meaning] of given) {
    const value = meaning === NO_LABEL ? '' : readLabel(label, meaning);
    if (value !== undefined) meanings.set(keyOf(spelling.trim()), value);
  }
  const read: Reading = (spelling) => {
    const arrow = label === 'general' ? ARROW.exec(spelling)?.[1] : undefined;
    if (arrow) return arrow === '<' ? 'T' : 'H';
    return meanings.get(keyOf(spelling)) ?? (isUnlabelled(spelling) ? '' : readLabel(label, spelling));
  };
  const known = new Map(spellings.map((spelling) => [spelling, read(spelling)]));
  return (spelling) => known.get(spelling) ?? read(spelling);
}
