// What data sets and people call their columns.
import { knownName, readAnnotator } from '../format/names';

/** Any row may be tried as a header, however long its cells. */
const LONGEST_NAME = 200;

/** `Sentence 1`, `sentence_1` and `sentence1` are one name. */
export const plain = (column: string): string =>
  column
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}@]/gu, '');

/** In each list, an earlier name wins, and the column that loses is plain data. */
const SIDES = [
  'premise hypothesis',
  't h',
  'text hypothesis',
  'sentence1 sentence2',
  'sentencea sentenceb',
  'sent1 sent2',
  's1 s2',
  'text1 text2',
  'texta textb',
  'txt1 txt2',
  'orisentence newsentence',
  'context hypothesis',
  'evidence claim',
].map((names) => names.split(' '));
export const ID_NAMES = ['id', 'pairid', 'uid', 'guid', 'idx', 'index'];
export const GOLD_NAMES = (
  'entails goldlabel gold entailment entailmentjudgment entailmentjudgement entailmentlabel ' +
  'label labeltext labelname labels judgment judgement value'
).split(' ');

/** Lists with a label for each annotator, and the lists that name those annotators. */
export const VOTE_LISTS = ['annotatorlabels', 'annotations', 'q0gold'];
export const VOTER_LISTS = ['workerids', 'annotatorids', 'annotators'];

/** The first column that has each name, in the order of the names. */
export function named(columns: readonly string[], names: readonly string[]): string[] {
  const plains = columns.map(plain);
  return names.flatMap((name) => columns[plains.indexOf(name)] ?? []);
}

/** The columns of T and H. */
export function usualSides(columns: readonly string[]): string[] | undefined {
  const known = named(columns, SIDES.flat());
  return SIDES.map((names) => named(known, names)).find((found) => found.length === 2);
}

/** The field that has the column's own name. */
export const ownField = (column: string): string | undefined =>
  knownName(column.trim(), 'pair') ?? (column.includes('@') ? undefined : knownName(plain(column), 'pair'));

export interface VoteColumn {
  field: string;
  /** Such as the 3 of `label3`, by which `annId3` may name its annotator. */
  slot?: string;
  isMachine?: boolean;
}

/** Whose votes a column would hold, to judge by its name. */
export function voteColumn(column: string): VoteColumn | undefined {
  const name = plain(column);
  if (GOLD_NAMES.includes(name) || /^labels?(?:id|idx|str)$/.test(name)) return undefined;
  const slot = /^(?:label|annotator|rater|coder|judge)(\d+)(?:label)?$/.exec(name)?.[1];
  if (slot !== undefined) return { field: `entails@a${slot}`, slot };
  if (/^(?:model(?:label|prediction)|pred(?:icted|iction)?(?:label)?)$/.test(name)) {
    return { field: 'entails@model', isMachine: true };
  }
  const signed = /^(label|entails|general|kind|annotator|rater|coder)[\s_.:(@-]+([^()]+)\)?$/i.exec(column.trim());
  const annotator = readAnnotator(signed?.[2].replace(/\s+/g, '-') ?? '');
  return annotator ? { field: `${knownName(signed?.[1] ?? '', 'pair') ?? 'entails'}@${annotator}` } : undefined;
}

export const DATA_PREFIX = 'data.';

/**
 * Whether plain data of this name would be taken for something else, unless an export puts `data.` before it.
 * `reserved` has the names that the format itself uses.
 */
export function clashes(column: string, reserved: readonly string[] = []): boolean {
  const name = column.replace(/^(?:data\.)+/, '');
  return ['id', ...VOTE_LISTS, ...reserved].includes(plain(name)) || (ownField(name) ?? voteColumn(name)) !== undefined;
}

/** An annotator's name from another tool, in the letters that ours may have. */
export function annotatorName(text: string): string | undefined {
  return readAnnotator(text.trim().replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-'));
}
