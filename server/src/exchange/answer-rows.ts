// Crowd platforms and Prodigy write a row for each answer, so one pair has a row for each of its annotators.
import { VOTE_NAMES } from '../format/names';
import { sidesOf, type Field, type Pair } from '../format/pair';
import { annotatorName, named } from './column-names';
import { textOf, type Table } from './table';

const ANNOTATOR_NAMES = ['annotator', 'annotatorid', 'worker', 'workerid', 'rater', 'coder', 'sessionid'];

interface Gathered extends Pair {
  fields: Field[];
  annotators: Set<string>;
}

/** One pair with votes for the rows of each pair, or undefined if no pair has rows from two annotators. */
export function gatherAnswers({ columns, rows }: Table, pairs: readonly Pair[]): Pair[] | undefined {
  const column = named(columns, ANNOTATOR_NAMES).at(0);
  if (column === undefined) return undefined;
  const all: Gathered[] = [];
  const latest = new Map<string, Gathered>();
  pairs.forEach((pair, i) => {
    const annotator = annotatorName(textOf(rows[i].cells.get(column))) ?? 'anonymous';
    const { t, h } = sidesOf(pair);
    const key = JSON.stringify([pair.id, t, h]);
    let gathered = latest.get(key);
    // A second answer by one person gets a pair of its own, so that neither is lost.
    if (!gathered || gathered.annotators.has(annotator)) {
      gathered = { id: pair.id, fields: [], annotators: new Set() };
      latest.set(key, gathered);
      all.push(gathered);
    }
    gathered.annotators.add(annotator);
    for (const field of pair.fields) if (field.name !== column) add(gathered.fields, field, annotator);
  });
  return all.length < pairs.length ? all : undefined;
}

/** An answer is always signed; other data only where it differs from the first row's. */
function add(fields: Field[], field: Field, annotator: string): void {
  const isAnswer = !field.quoted && VOTE_NAMES.includes(field.name);
  const held = fields.find(({ name, quoted }) => name === field.name && quoted === field.quoted);
  if (held?.value !== field.value)
    fields.push(isAnswer || held ? { ...field, name: `${field.name}@${annotator}` } : field);
}
