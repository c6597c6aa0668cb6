import { RequestType } from 'vscode-jsonrpc';
import type { LabelName, SuggestionMode } from './labels';

/** Each format that can be imported and exported, and the extension of its files. */
export const EXTENSIONS = {
  jsonl: 'jsonl',
  json: 'json',
  csv: 'csv',
  tsv: 'tsv',
  xlsx: 'xlsx',
  'rte-xml': 'xml',
  'label-studio': 'json',
  doccano: 'jsonl',
  prodigy: 'jsonl',
};
export type FormatName = keyof typeof EXTENSIONS;
export const FORMAT_NAMES = Object.keys(EXTENSIONS) as FormatName[];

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
  /** Ask about the columns even though T and H are found: always, or if one that looks like labels is left over. */
  preview?: 'always' | 'in-doubt';
}

interface ColumnPreview {
  name: string;
  samples: string[];
  /** What it was taken for, if for more than plain data. */
  field?: string;
}

/** What an import must be told before it can go on. */
export type Question =
  | { about: 'columns'; columns: ColumnPreview[] }
  | { about: 'labels'; label: LabelName; spellings: { spelling: string; count: number; t: string; h: string }[] };

/** Conditions that a pair must all meet: `field=value`, `field!=value`, or `field=` for "has none". */
export type Filter = string[];

export interface ImportJob extends ReadOptions {
  inputs: string[];
  /** For one input each, since what 0 means in one says nothing of the next. */
  answers?: [string, ReadOptions][];
  output?: string;
  idPrefix?: string;
  where?: Filter;
  sample?: number;
  seed?: number;
  /** The name to stamp on each pair; `true` takes its file's. Pairs of several files are always stamped. */
  source?: string | true;
  licence?: string;
  language?: string;
  /** Whose votes the labels are, so that the result can be merged as a working copy. */
  annotator?: string;
  machines?: string[];
}

export interface ExportJob {
  input: string;
  to: FormatName;
  output?: string;
  where?: Filter;
  names?: 'own' | 'source';
}

/** `new`: no vote on the task, and not out with an annotator. `unvoted`: those that are out, too. */
export const DEALS = ['new', 'unvoted', 'all'] as const;

export interface SplitOptions {
  annotators: string[];
  task?: LabelName[];
  /** The share of pairs that go to more than one annotator, and to how many: by default, to all. */
  overlap?: number;
  perPair?: number;
  size?: number;
  where?: Filter;
  deal?: (typeof DEALS)[number];
  round?: string;
  /** Labels and other fields that the working copies show. */
  keep?: string[];
  suggestions?: SuggestionMode;
  seed?: number;
}

export interface SplitJob extends SplitOptions {
  input: string;
  /** A folder. */
  output?: string;
}

export interface MergeJob {
  inputs: string[];
  output?: string;
  /** Take a vote by its id, although the working copy has another text. */
  ignoreText?: boolean;
}

export interface MergeReport {
  pairs: number;
  newPairs: number;
  newVotes: number;
  revisedVotes: number;
  disputes: number;
  disputedLabels: LabelName[];
  /** Ids of pairs with a new vote against confirmed gold. They are no disputes, but may be worth a second look. */
  againstConfirmed: string[];
  /** What a person should look at, each with its file and line. */
  findings: string[];
}

export interface AgreeJob {
  input: string;
  by?: string;
  latest?: boolean;
}

export interface ReleaseJob {
  input: string;
  /** A folder. */
  output?: string;
  to?: FormatName;
  /** Of train, dev and test. */
  shares?: number[];
  where?: Filter;
  seed?: number;
}

/** Files are named by their paths. */
export interface Jobs {
  import: ImportJob;
  export: ExportJob;
  split: SplitJob;
  merge: MergeJob;
  agree: AgreeJob;
  release: ReleaseJob;
}

export interface TeamParams<Name extends keyof Jobs = keyof Jobs> {
  name: Name;
  job: Jobs[Name];
  /** The files that are open in the editor, each with its text if that is not saved. The server writes none of them. */
  open: { path: string; text?: string }[];
  /** The files that the user has agreed to replace. */
  replace: string[];
  /** The user has seen the findings. */
  despiteFindings?: boolean;
}

export type TeamResult =
  | { status: 'failed'; message: string }
  | { status: 'question'; path: string; question: Question }
  | { status: 'exists'; paths: string[] }
  | { status: 'findings'; findings: string[] }
  | {
      status: 'done';
      summary: string;
      /** What the command prints with `--json`. */
      report: object;
      warnings: string[];
      paths: string[];
      /** The new text of each open file. */
      changes: { path: string; text: string }[];
    };

export const TeamRequest = new RequestType<TeamParams, TeamResult, void>('rte/team');
