import { SUGGESTION_MODES, type LabelName, type SuggestionMode } from '../protocol/labels';
import { isLabelName, listItems } from './labels';
import { readLanguage } from './language';
import { nearMiss, readAnnotator, readFullName } from './names';
import { fieldValue, type Field } from './pair';

export interface Settings {
  /** A canonical BCP 47 tag; `und` where the setting is unreadable, so that no English model is used on a guess. */
  language: string;
  /** Paths, relative to the file. */
  counts?: string;
  model?: string;
  guidelines?: string;
  annotator?: string;
  task?: LabelName[];
  machines: ReadonlySet<string>;
  suggestions: SuggestionMode;
}

export function readSettings(fields: readonly Field[]): Settings {
  const text = (name: string): string | undefined => fieldValue(fields, name);
  return {
    language: readLanguage(text('language') ?? 'en') ?? 'und',
    counts: text('counts'),
    model: text('model'),
    guidelines: text('guidelines'),
    annotator: readFullName(text('annotator') ?? ''),
    task: readTask(text('task') ?? ''),
    machines: new Set(listItems(text('machines') ?? '').flatMap((name) => readAnnotator(name) ?? [])),
    suggestions: suggestionMode(fields),
  };
}

export function readTask(text: string): LabelName[] | undefined {
  const names = [...new Set(listItems(text.toLowerCase()))];
  return names.length > 0 && names.every(isLabelName) ? names : undefined;
}

export function readSuggestionMode(text: string): SuggestionMode | undefined {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  return SUGGESTION_MODES.find((mode) => mode === typed);
}

/** A suggestion cannot be unseen, so a setting that is empty, repeated, misspelt or unreadable means `never`. */
function suggestionMode(fields: readonly Field[]): SuggestionMode {
  const isAttempted = fields.some(({ name, quoted }) => !quoted && nearMiss(name, 'settings') === 'suggestions');
  return isAttempted ? (readSuggestionMode(fieldValue(fields, 'suggestions') ?? '') ?? 'never') : 'always';
}
