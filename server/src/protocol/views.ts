// What the pair view and the corpus view draw. Every string may hold the user's text, so it is shown as text only.
import { RequestType } from 'vscode-jsonrpc';
import type { Arrow, Direction, LabelName, SuggestionMode } from './labels';
import type { FoundPair } from './labelling';
import type { PairRef } from './pairs';

export type BlindMode = Exclude<SuggestionMode, 'always'>;

/** The part of a view that comes from the models. */
export type Suggested<T> =
  ({ status: 'shown' } & T) | { status: 'hidden'; mode: BlindMode } | { status: 'unavailable'; reason: string };

/** UTF-16 offsets into a side's text. */
export interface Stretch {
  start: number;
  end: number;
}

/** Words of T and of H that answer each other, or words that only one side has. */
export interface Link {
  /** `same` is an anchor between equal words; `replaced` words stand in the same place, but support nothing. */
  type: 'same' | 'anchor' | 'replaced' | 'dropped' | 'added';
  t: Stretch | null;
  h: Stretch | null;
  arrow: Arrow | null;
  placeholder?: number;
  explanation: string;
}

export interface DrawnTree {
  label: string;
  word?: string;
  placeholder?: number;
  /** The kernel does not see this node. */
  pruned?: boolean;
  children: DrawnTree[];
}

export interface Opinion {
  /** That T entails H. */
  probability: number;
  /** The model was trained on this very pair. */
  seen: boolean;
  drivers: { reason: string; weight: number }[];
  rule: { text: string; entails: boolean } | null;
}

export interface Reading {
  links: Link[];
  /** Words of H that nothing in T supports. */
  unsupported: Stretch[];
  /** Null is "cannot tell". */
  general: Direction | null;
  opinion: Opinion | null;
  trees: { t: DrawnTree; h: DrawnTree } | null;
}

/** What one annotator said: labels, `note`, `unsure` and `skip`. */
export interface Ballot {
  annotator: string;
  isMachine: boolean;
  fields: Record<string, string>;
}

export interface PairView {
  uri: string;
  ref: PairRef;
  /** From 1, in file order. */
  number: number;
  pairs: number;
  language: string;
  t: string;
  h: string;
  /** The pair's own labels, `note`, `unsure` and `skip`. */
  fields: Record<string, string>;
  ballots: Ballot[];
  isDisputed: boolean;
  /** The setting that withholds this pair's reading, if one does. */
  hiddenBy: BlindMode | null;
}

/** Null for a pair that is gone. It never waits for the models. */
export const PairViewRequest = new RequestType<{ uri: string; pair: PairRef }, PairView | null, void>('rte/pairView');

/** Null for a pair that is gone, or whose texts have changed. */
export const ReadingRequest = new RequestType<{ uri: string; pair: PairRef }, Suggested<Reading> | null, void>(
  'rte/reading',
);

/** The pairs behind a figure. `GroupRequest` lists them. */
export interface Group {
  /** Says in full which pairs these are, and so names the group. */
  title: string;
  count: number;
}

export interface NamedGroup extends Group {
  /** Short, for an axis. */
  name: string;
}

/** The figures that take only counting. */
export interface CorpusCounts {
  pairs: number;
  task: LabelName[];
  /** Labelled, unsure, skipped and waiting: each pair is in one. */
  progress: NamedGroup[];
  disputes: NamedGroup;
  balance: { label: LabelName; values: NamedGroup[] }[];
  /** A row for each value of `entails` in use, and a cell for each value of `general`. */
  table: { name: string; cells: NamedGroup[] }[];
  byGenerality: { broad: NamedGroup; strict: NamedGroup };
}

export interface LabelAgreement {
  label: LabelName;
  /** Krippendorff's, over first votes. Null where it is undefined. */
  alpha: number | null;
  interval: [number, number] | null;
  agreed: Group;
  disagreed: Group;
  kappas: { annotators: [string, string]; kappa: number | null; disagreed: Group }[];
}

export interface CurvePoint {
  labels: number;
  /** How many of those pairs the model was not trained on. Each is judged without its own label. */
  judged: number;
  accuracy: number;
  /** 95%. */
  interval: [number, number];
  /** Of the model before it learned from this file. Null without one. */
  baseAccuracy: number | null;
  missed: Group;
}

export interface Learning {
  curve: CurvePoint[];
  rules: { text: string; entails: boolean; pairs: Group }[];
}

export interface Shortcut {
  name: string;
  accuracy: number;
  /** It beats always giving the commoner label by more than chance would. */
  isReal: boolean;
  predicted: Group;
}

export interface Shortcuts {
  /** How many pairs were tried. */
  pairs: number;
  /** The share of the commoner label. */
  majority: number;
  baselines: Shortcut[];
  /** Words of H that give the label away, with the share of their pairs that have that label. */
  cues: { word: string; entails: boolean; share: number; pairs: Group }[];
}

/** Each part is asked for by itself, so that a slow one holds up no other. */
export interface CorpusParts {
  counts: CorpusCounts;
  agreement: LabelAgreement[];
  shortcuts: Suggested<Shortcuts>;
  learning: Suggested<Learning>;
}

export type CorpusPart = keyof CorpusParts;

/** Null for a document that is not open. It can be cancelled. */
export const CorpusViewRequest = new RequestType<
  { uri: string; part: CorpusPart },
  CorpusParts[CorpusPart] | null,
  void
>('rte/corpusView');

export interface GroupPage {
  total: number;
  offset: number;
  /** Without those that have been edited since the figure was made. */
  pairs: FoundPair[];
}

export const GROUP_PAGE_SIZE = 50;

export const GroupRequest = new RequestType<{ uri: string; group: string; offset: number }, GroupPage, void>(
  'rte/group',
);
