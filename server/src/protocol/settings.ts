import type { LabelName, SuggestionMode } from './labels';

/** Which pairs come up for labelling, and in what order. */
export const ORDERS = ['file', 'least-sure', 'doubted', 'disputes', 'needs-general'] as const;
export type Order = (typeof ORDERS)[number];

/** Whether an order would give away suggestions that the file hides. */
export function isOrderHidden(order: Order, suggestions: SuggestionMode): boolean {
  return order === 'doubted' ? suggestions === 'never' : order === 'least-sure' && suggestions !== 'always';
}

export const SETTINGS_SECTION = 'rte';

/** The editor's `rte.*` settings. */
export interface EditorSettings {
  hints: {
    verdict: boolean;
    direction: boolean;
    placeholders: boolean;
    arrows: boolean;
    /** Marks on the words of H that nothing in T supports. */
    unsupported: boolean;
  };
  /** Report the gold labels that the model confidently doubts. */
  doubts: boolean;
  /** Adapt the verdicts to the file's own labels. */
  learning: boolean;
  /** `task` holds for files that have no `task` setting of their own. */
  labelling: { task: LabelName[]; order: Order };
  /** `similarity`, `measure`, `preprocessing` and `rule`, as generality/options.ts reads them. */
  generality: Record<string, unknown>;
}

export const DEFAULT_SETTINGS: EditorSettings = {
  hints: { verdict: true, direction: true, placeholders: true, arrows: true, unsupported: true },
  doubts: true,
  learning: true,
  labelling: { task: ['entails'], order: 'file' },
  generality: {},
};

/** A plain client sends only what its user typed, so whatever is absent or of the wrong type takes its default. */
export function readEditorSettings(given: unknown): EditorSettings {
  const settings = withDefaults(given, DEFAULT_SETTINGS);
  const { task, order } = settings.labelling;
  return { ...settings, labelling: { task, order: ORDERS.includes(order) ? order : DEFAULT_SETTINGS.labelling.order } };
}

function withDefaults<T>(given: unknown, defaults: T): T {
  if (given === null || typeof given !== typeof defaults || Array.isArray(given) !== Array.isArray(defaults)) {
    return defaults;
  }
  if (typeof defaults !== 'object' || Array.isArray(defaults)) return given as T;
  const values = given as Record<string, unknown>;
  const known = Object.entries(defaults as typeof values).map(([name, value]) => [
    name,
    withDefaults(values[name], value),
  ]);
  return { ...values, ...Object.fromEntries(known) } as T;
}
