import type { LabelName } from './labels';

export const FORMAT_NAMES = [
  'jsonl',
  'json',
  'csv',
  'tsv',
  'xlsx',
  'rte-xml',
  'label-studio',
  'doccano',
  'prodigy',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** What a column is when it is none of our fields. */
export const PLAIN_DATA = 'data';
/** What a spelling means when it is no label. */
export const NO_LABEL = 'none';

/** How to read a file of another tool, where the file itself does not say. */
export interface ReadOptions {
  from?: FormatName;
  encoding?: string;
  /** False if the first row of a table is a pair. Its columns are then called 1, 2, 3… */
  header?: boolean;
  /** A column, and what it holds: `id`, `T`, `H`, `entails`, `entails@ana`, … or `data`. */
  columns?: [string, string][];
  /** A spelling, and the label that it stands for, or `none`. */
  labels?: [string, string][];
}

export interface ColumnPreview {
  name: string;
  samples: string[];
}

/** What an import must be told before it can go on. */
export type Question = { file: string } & (
  | { about: 'columns'; columns: ColumnPreview[] }
  | { about: 'labels'; label: LabelName; spellings: { spelling: string; count: number; t: string; h: string }[] }
);
