import type { Format } from '../format';
import { recordTable, writeLines, writeList } from '../records';

/** An object a line, as SNLI, MNLI and Hugging Face have it. */
export const jsonLines: Format = {
  name: 'jsonl',
  // Scripts read it, and count on one set of names.
  sourceNames: 'on-request',
  claims: (source) => source.isJson && (source.records.unit === 'line' || source.extension === 'jsonl'),
  read: ({ name, records }) => [recordTable(name, records)],
  write: ({ rows }) => writeLines(rows),
};

export const json: Format = {
  ...jsonLines,
  name: 'json',
  sourceNames: 'by-default',
  claims: (source) => source.isJson,
  write: ({ rows }) => writeList(rows),
};
