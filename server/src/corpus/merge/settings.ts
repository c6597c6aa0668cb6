import type { RteDocument } from '../../format/document';
import { fieldValue } from '../../format/pair';
import { readSettings, readSuggestionMode } from '../../format/settings';
import { SUGGESTION_MODES } from '../../protocol/labels';
import type { Draft } from '../draft';
import { ROUND, ROUNDS, roundsOf } from '../rounds';

const OF_THE_COPY = ['annotator', 'task', 'suggestions', ROUND];

/** Adds the settings that the corpus lacks. An annotator's `suggestions` stays at the most that they were ever shown. */
export function mergeSettings(
  settings: Draft,
  { blocks: [{ fields }], settings: theirs }: RteDocument,
  hasCorpus: boolean,
): void {
  const extend = (name: string, items: string[]): void => {
    const all = [...new Set(items)];
    if (all.length > 0) settings.set(name, all.join(', '));
  };
  const { machines } = readSettings(settings.fields);
  if ([...theirs.machines].some((name) => !machines.has(name))) extend('machines', [...machines, ...theirs.machines]);
  const rounds = roundsOf(settings.fields);
  const round = theirs.annotator === undefined ? undefined : fieldValue(fields, ROUND);
  const unknown = [...roundsOf(fields), ...(round === undefined ? [] : [round])].filter(
    (name) => !rounds.includes(name),
  );
  if (unknown.length > 0) extend(ROUNDS, [...rounds, ...unknown]);

  if (theirs.annotator !== undefined && !theirs.machines.has(theirs.annotator)) {
    const name = `suggestions@${theirs.annotator}`;
    const before = readSuggestionMode(settings.get(name) ?? '');
    settings.set(name, SUGGESTION_MODES.find((mode) => mode === before || mode === theirs.suggestions) ?? 'always');
  }
  // These would change how the corpus itself is read and exported.
  const skipped = [...OF_THE_COPY, ...(hasCorpus ? ['imported', 'counts', 'model', 'guidelines', 'language'] : [])];
  for (const field of fields) {
    const isNew = !settings.fields.some(({ name }) => name === field.name);
    if (isNew && (field.quoted || !skipped.includes(field.name))) settings.fields.push(field);
  }
}
