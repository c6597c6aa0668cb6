// doccano's text classification: {"text", "label": [tags]}, with any other member carried along.
import { GOLD_NAMES } from '../column-names';
import type { Format } from '../format';
import { fold, unfoldTags, unfoldText } from '../one-text';
import { cellOf, cellsOf, recordTable, writeLines, type JsonObject } from '../records';
import { itemsOf } from '../spellings';
import { NULL, type Cells } from '../table';

export const doccano: Format = {
  name: 'doccano',
  reserved: [...GOLD_NAMES, 'rteid', 'comments', 'answer'],
  claims: (source) =>
    source.isJson &&
    source.records.items.some(
      ({ record }) => 'text' in record && Array.isArray(record.label) && !('entails' in record),
    ),
  read: ({ name, records }) => [recordTable(name, records, flatten)],
  write: ({ rows }) => writeLines(rows.map(example)),
};

function flatten({ label, rte_id: id, ...record }: JsonObject): Cells {
  // doccano numbers its examples itself, so our id travels beside its own.
  const cells = cellsOf(id === undefined ? record : { ...record, id });
  unfoldText(cells);
  unfoldTags(cells, itemsOf(cellOf(label)).filter(Boolean));
  return cells;
}

function example(row: Cells): Cells {
  const { cells, tags } = fold(row);
  return cells.set('label', cellOf(tags)).set('rte_id', row.get('id') ?? NULL);
}
