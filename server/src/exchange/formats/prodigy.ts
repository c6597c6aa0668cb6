// Prodigy's tasks: a `label` that was accepted or rejected, or `options` of which some are in `accept`.
import { readLabel } from '../../format/labels';
import { LABEL_NAMES, LABEL_VALUES } from '../../protocol/labels';
import { GOLD_NAMES } from '../column-names';
import type { Format } from '../format';
import { fold, tagOf, unfoldTags, unfoldText } from '../one-text';
import { cellOf, cellsOf, listOf, recordTable, writeLines, type JsonObject } from '../records';
import { textOf, type Cells } from '../table';

const ANSWERS: unknown[] = ['accept', 'reject', 'ignore'];

export const prodigy: Format = {
  name: 'prodigy',
  reserved: [...GOLD_NAMES, 'answer', 'accept', 'options', 'config'],
  claims: (source) => source.isJson && areTasks(source.records.items.map(({ record }) => record)),
  read: ({ name, records }) => [recordTable(name, records, flatten)],
  write: ({ rows }) => writeLines(rows.map(task)),
};

function areTasks(records: readonly JsonObject[]): boolean {
  const isTask = ({ answer, accept, options, label, entails }: JsonObject): boolean =>
    entails === undefined &&
    (Array.isArray(accept) ? (answer ?? options) !== undefined : answer !== undefined && label !== undefined);
  return records.some(isTask) && records.every(({ answer = 'accept' }) => ANSWERS.includes(answer));
}

const OPTIONS = LABEL_NAMES.flatMap((label) =>
  LABEL_VALUES[label].map((value) => ({ id: tagOf(label, value), text: `${label}: ${value}` })),
);
const INTERFACE = cellsOf({ options: OPTIONS, config: { choice_style: 'multiple' } });

function task(row: Cells): Cells {
  const { cells, tags } = fold(row);
  for (const [name, cell] of INTERFACE) cells.set(name, cell);
  cells.set('accept', cellOf(tags));
  return tags.length > 0 ? cells.set('answer', 'accept') : cells;
}

function flatten(record: JsonObject): Cells {
  const { answer = 'accept', label, accept, ...rest } = record;
  const cells = cellsOf(rest);
  for (const [name, ours] of INTERFACE) if (textOf(cells.get(name)) === textOf(ours)) cells.delete(name);
  unfoldText(cells);
  const tags = (Array.isArray(accept) ? listOf(accept) : [label]).map((tag) => textOf(cellOf(tag))).filter(Boolean);
  const opposite = Array.isArray(accept) ? undefined : OPPOSITES.get(readLabel('entails', tags[0] ?? '') ?? '');
  if (answer === 'accept') unfoldTags(cells, tags);
  else if (answer === 'ignore') cells.set('skip', 'yes');
  else if (opposite) cells.set('entails', opposite);
  else cells.set('rejected', cellOf(tags));
  return cells;
}

/** Rejecting `neutral` or `contradiction` leaves open what the pair is. */
const OPPOSITES = new Map(Object.entries({ yes: 'no', no: 'yes' }));
