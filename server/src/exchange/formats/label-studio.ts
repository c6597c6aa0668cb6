// Label Studio's tasks: {"data": {…}, "annotations": [{"completed_by", "result": […]}], "predictions": […]}.
import { rollup } from 'd3-array';
import { readLabel } from '../../format/labels';
import { knownName, VOTE_NAMES } from '../../format/names';
import { LABEL_NAMES } from '../../protocol/labels';
import { annotatorName, GOLD_NAMES } from '../column-names';
import type { Format, Source } from '../format';
import { cellOf, cellsOf, isObject, listOf, recordTable, writeList, writeObject, type JsonObject } from '../records';
import { freeName, textOf, type Cells, type Table } from '../table';

/** The field that keeps what Label Studio knows of a task besides its data and its labels. */
export const TASK_FIELD = 'label-studio';

export const labelStudio: Format = {
  name: 'label-studio',
  reserved: GOLD_NAMES,
  claims: (source) =>
    source.isJson &&
    source.records.items.length > 0 &&
    source.records.items.every(({ record }) => isObject(record.data) && !('text' in record || 'premise' in record)),
  read: (source) => [readTasks(source)],
  write: ({ rows }) => writeList(rows.map(task)),
};

/** Gold is an annotation. Votes stay in the data, since Label Studio refuses annotators whom it does not know. */
function task(row: Cells): Cells {
  const data = new Map(row);
  const result = LABEL_NAMES.flatMap((label) => {
    const value = textOf(row.get(label));
    data.delete(label);
    return value === ''
      ? []
      : { from_name: label, to_name: 'hypothesis', type: 'choices', value: { choices: value.split(', ') } };
  });
  const annotations = result.length > 0 ? [{ ground_truth: true, result }] : [];
  return new Map([
    ['data', { json: writeObject(data) }],
    ['annotations', cellOf(annotations)],
  ]);
}

const objects = (value: unknown): JsonObject[] => listOf(value).filter(isObject);
const text = (value: unknown): string => textOf(cellOf(value));
const annotationsOf = (record: JsonObject): JsonObject[] => objects(record.annotations ?? record.completions);
const userOf = ({ completed_by: user }: JsonObject): string => text(isObject(user) ? user.email || user.id : user);
const modelOf = ({ model_version: model }: JsonObject): string => annotatorName(text(model)) ?? 'model';

function readTasks({ name, records }: Source): Table {
  const tasks = records.items.map(({ record }) => record);
  const annotations = tasks.flatMap(annotationsOf);
  const names = namesOf(new Set(annotations.filter((annotation) => annotation.ground_truth !== true).map(userOf)));
  const machines = new Set(tasks.flatMap(({ predictions }) => objects(predictions).map(modelOf)));
  const main = mainControl(annotations.concat(tasks.flatMap(({ predictions }) => objects(predictions))));
  // One person's labels are simply the labels, unless they stand beside a ground truth.
  const isTeam = names.size > 1 || annotations.some((annotation) => annotation.ground_truth === true);
  const table = recordTable(name, records, (record) => {
    const cells = cellsOf({ id: record.id, ...(isObject(record.data) && record.data) });
    // The latest annotation of each person counts.
    for (const annotation of annotationsOf(record)) {
      const signature = isTeam && annotation.ground_truth !== true ? `@${names.get(userOf(annotation))}` : '';
      if (annotation.was_cancelled === true) cells.set(`skip${signature}`, 'yes');
      else addResults(cells, annotation, signature, main);
    }
    for (const prediction of objects(record.predictions))
      addResults(cells, prediction, `@${modelOf(prediction)}`, main);
    const { data, ...rest } = record;
    return Object.keys(rest).join() === 'annotations' && names.size === 0
      ? cells
      : cells.set(freeName(TASK_FIELD, cells), cellOf(rest));
  });
  return { ...table, settings: machines.size > 0 ? [{ name: 'machines', value: [...machines].join(', ') }] : [] };
}

/** ana@example.org is `ana`, unless someone else is too. */
function namesOf(users: ReadonlySet<string>): Map<string, string> {
  const short = (user: string): string => user.split('@')[0].toLowerCase();
  const uses = rollup(users, (same) => same.length, short);
  return new Map(
    [...users].map((user) => [user, annotatorName(uses.get(short(user)) === 1 ? short(user) : user) ?? 'anonymous']),
  );
}

function answersOf({ value }: JsonObject): string[] {
  return isObject(value) ? listOf(value.choices ?? value.text).map(text) : [];
}

/** The set of choices that stands for `entails`: the one so named, or with such labels, or the only other one. */
function mainControl(annotations: JsonObject[]): unknown {
  const choices = annotations.flatMap(({ result }) => objects(result)).filter(({ type }) => type === 'choices');
  const others = choices.filter(({ from_name: control }) => !VOTE_NAMES.includes(text(control).toLowerCase()));
  if (choices.some(({ from_name: control }) => knownName(text(control), 'pair') === 'entails')) return undefined;
  const readable = others.filter((result) => readLabel('entails', answersOf(result).join()));
  const isNamed = ({ from_name: control }: JsonObject): boolean => /entail|nli|label/i.test(text(control));
  return (others.find(isNamed) ?? readable.at(0) ?? others.at(0))?.from_name;
}

function addResults(cells: Cells, { result }: JsonObject, signature: string, main: unknown): void {
  for (const item of objects(result)) {
    const field = item.from_name === main ? 'entails' : text(item.from_name).toLowerCase();
    if (VOTE_NAMES.includes(field)) cells.set(field + signature, answersOf(item).join(field === 'note' ? '\n' : '|'));
  }
}
