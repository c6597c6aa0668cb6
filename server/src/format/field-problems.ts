import { LABEL_VALUES, SUGGESTION_MODES, type LabelName } from '../protocol/labels';
import type { PlacedField } from './block';
import { readConfirmed } from './confirmed';
import { intendedLabel, isLabelName, listItems, readLabel } from './labels';
import { readLanguage } from './language';
import { parseJson, readsAsKnown } from './line';
import { knownName, nearMiss, readAnnotator, readFullName, splitName, type Scope } from './names';
import { error, quote, replacing, warning, type Problem } from './problem';
import { readSuggestionMode, readTask } from './settings';

/** What is wrong with one field, taken alone. */
export function fieldProblems(field: PlacedField, scope: Scope, lines: () => readonly string[]): Problem[] {
  const slipped = slippedLines(field, lines);
  const isKnown = !field.quoted && knownName(field.name, scope) !== undefined;
  const problem = isKnown ? valueProblem(field) : (jsonProblem(field) ?? nameProblem(field, scope));
  return problem ? [problem, ...slipped] : slipped;
}

function slippedLines({ name, nameAt, parts }: PlacedField, lines: () => readonly string[]): Problem[] {
  return parts
    .filter(({ line }) => line > nameAt.line && readsAsKnown(lines()[line]))
    .map((part) => {
      const indent = { line: part.line, start: 0, end: lines()[part.line].search(/\S/) };
      const fix = replacing('Remove the indent', indent, lines()[nameAt.line].slice(0, nameAt.start));
      return warning('indented-field', part, `This line is indented, so it is read as more of ${quote(name)}.`, fix);
    });
}

function jsonProblem({ source, nameAt, parts }: PlacedField): Problem | undefined {
  if (!source || parseJson(source) !== undefined) return undefined;
  const separator = { ...nameAt, start: nameAt.end, end: parts[0].start };
  const fix = parts[0].line === nameAt.line ? replacing('Read it as plain text', separator, ': ') : undefined;
  return error('bad-json', parts[0], 'What follows ":=" must be JSON.', fix);
}

function nameProblem({ name, quoted, nameAt }: PlacedField, scope: Scope): Problem | undefined {
  if (quoted) return undefined;
  const keep = replacing('Keep it as plain data', nameAt, JSON.stringify(name));
  if (scope === 'settings' && knownName(name, 'pair') !== undefined) {
    return warning(
      'misplaced-field',
      nameAt,
      `${quote(name)} belongs to no pair: it stands above the first one.`,
      keep,
    );
  }
  if (scope === 'pair' && knownName(name, 'settings') === 'suggestions') {
    return warning(
      'misplaced-field',
      nameAt,
      'This setting has no effect here: it must stand above the first pair.',
      keep,
    );
  }
  const meant = nearMiss(name, scope);
  if (meant === undefined) return undefined;
  const message = `${quote(name)} is read as plain data. Did you mean "${meant}"?`;
  return warning('misspelt-field', nameAt, message, replacing(`Change to "${meant}"`, nameAt, meant), keep);
}

interface ValueRule {
  read(text: string): unknown;
  expected: string;
}

const VALUE_RULES = new Map<string, ValueRule>(
  Object.entries({
    confirmed: { read: readConfirmed, expected: 'labels with their values, such as "entails=no general=H"' },
    language: { read: readLanguage, expected: 'a language tag, such as en, de or zh-Hant' },
    annotator: { read: readFullName, expected: 'a name of letters, digits, "-" and "_"' },
    machines: {
      read: (text: string) => listItems(text).every(readAnnotator),
      expected: 'names of letters, digits, "-" and "_"',
    },
    task: { read: readTask, expected: 'any of entails, general, kind' },
    suggestions: { read: readSuggestionMode, expected: `${SUGGESTION_MODES.join(', ')}. Until then, none is shown` },
  }),
);

function valueProblem(field: PlacedField): Problem | undefined {
  const { base } = splitName(field.name);
  if (field.value.trim() === '') return undefined;
  if (isLabelName(base)) return labelProblem(field, base);
  const rule = VALUE_RULES.get(base);
  if (!rule || rule.read(field.value)) return jsonProblem(field);
  return error('bad-value', field.parts[0], `${quote(field.value)} cannot be read as "${base}". Use ${rule.expected}.`);
}

function labelProblem({ value, parts, source }: PlacedField, name: LabelName): Problem | undefined {
  if (readLabel(name, value) !== undefined) return undefined;
  const why = /^-?\d$/.test(value)
    ? 'A digit is not a label, since 0 is yes in one data set and no in the next'
    : `${quote(value)} is not a label`;
  const meant = parts.length === 1 && source === undefined ? intendedLabel(name, value) : undefined;
  const fix = meant === undefined ? undefined : replacing(`Change to "${meant}"`, parts[0], meant);
  return error('bad-label', parts[0], `${why}. "${name}" takes ${LABEL_VALUES[name].join(', ')}.`, fix);
}
