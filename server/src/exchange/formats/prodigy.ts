// Prodigy's tasks: a `label` that was accepted or rejected, or `options` of which some are in `accept`.
import { readLabel } from '../../format/labels';
import { LABEL_NAMES, LABEL_VALUES } from '../../protocol/labels';
import { annotatorName, GOLD_NAMES, usualSides } from '../column-names';
import type { Format, Source } from '../format';
import { fold, tagOf, unfoldTags, unfoldText } from '../one-text';
import { cellOf, cellsOf, listOf, writeLines, type JsonObject } from '../records';
import { tableOf, textOf, type Cells, type Row, type Table } from '../table';

const ANSWERS: unknown[] = ['accept', 'reject', 'ignore'];

export const prodigy: Format = {
  name: 'prodigy',
  reserved: [...GOLD_NAMES, 'answer', 'accept', 'options', 'config', 'annotatorid', 'sessionid', 'inputhash'],
  claims: (source) => source.isJson && areTasks(source.records.items.map(({ record }) => record)),
  read: (source) => [readTasks(source)],
  write: ({ rows }) => writeLines(rows.map(task)),
};

function areTasks(records: readonly JsonObject[]): boolean {
  const isTask = ({ answer, accept, options, label, entails }: JsonObject): boolean =>
    entails === undefined &&
    (Array.isArray(accept) ? (answer ?? options) !== undefined : answer !== undefined && label !== undefined);
  return records.some(isTask) && records.every(({ answer = 'accept' }) => ANSWERS.includes(answer));
}

const OPTIONS = cellOf(
  LABEL_NAMES.flatMap((label) =>
    LABEL_VALUES[label].map((value) => ({ id: tagOf(label, value), text: `${label}: ${value}` })),
  ),
);
const CONFIG = cellOf({ choice_style: 'multiple' });

function task(row: Cells): Cells {
  const { cells, tags } = fold(row);
  cells.set('options', OPTIONS).set('config', CONFIG).set('accept', cellOf(tags));
  return tags.length > 0 ? cells.set('answer', 'accept') : cells;
}

const annotatorOf = (record: JsonObject): string | undefined =>
  annotatorName(textOf(cellOf(record._annotator_id ?? record._session_id)));

/** A file has a line for each answer. Where several people answered, the lines of one input become one pair. */
function readTasks({ name, records }: Source): Table {
  const isTeam = new Set(records.items.map(({ record }) => annotatorOf(record))).size > 1;
  const rows: Row[] = [];
  const open = new Map<string, { cells: Cells; annotators: Set<string> }>();
  for (const { at, record } of records.items) {
    const annotator = isTeam ? annotatorOf(record) : undefined;
    const cells = flatten(record, annotator === undefined ? '' : `@${annotator}`);
    const key = annotator === undefined ? '' : inputOf(cells);
    const pair = open.get(key);
    if (annotator !== undefined && pair && !pair.annotators.has(annotator)) {
      pair.annotators.add(annotator);
      for (const [column, cell] of cells) {
        const held = pair.cells.get(column);
        if (textOf(held) !== textOf(cell)) pair.cells.set(held === undefined ? column : `${column}@${annotator}`, cell);
      }
    } else {
      rows.push({ at, cells });
      if (annotator !== undefined) open.set(key, { cells, annotators: new Set([annotator]) });
    }
  }
  return tableOf(name, records.unit, rows);
}

function inputOf(cells: Cells): string {
  const columns = [...cells.keys()];
  const input = usualSides(columns)?.concat('id') ?? columns.filter((name) => !/^_|@/.test(name));
  return JSON.stringify(input.map((column) => cells.get(column)));
}

function flatten(record: JsonObject, signature: string): Cells {
  const { answer = 'accept', label, accept, options, config, ...rest } = record;
  const cells: Cells = new Map();
  for (const [name, cell] of cellsOf(rest)) cells.set(name.startsWith('_') ? name + signature : name, cell);
  for (const [name, value, ours] of [
    ['options', options, OPTIONS],
    ['config', config, CONFIG],
  ] as const) {
    if (value !== undefined && textOf(cellOf(value)) !== textOf(ours)) cells.set(name + signature, cellOf(value));
  }
  unfoldText(cells);
  const tags = (Array.isArray(accept) ? listOf(accept) : [label]).map((tag) => textOf(cellOf(tag))).filter(Boolean);
  const opposite = Array.isArray(accept) ? undefined : OPPOSITES.get(readLabel('entails', tags[0] ?? '') ?? '');
  if (answer === 'accept') unfoldTags(cells, tags, signature);
  else if (answer === 'ignore') cells.set(`skip${signature}`, 'yes');
  else if (opposite) cells.set(`entails${signature}`, opposite);
  else cells.set(`rejected${signature}`, cellOf(tags));
  return cells;
}

/** Rejecting `neutral` or `contradiction` leaves open what the pair is. */
const OPPOSITES = new Map(Object.entries({ yes: 'no', no: 'yes' }));
