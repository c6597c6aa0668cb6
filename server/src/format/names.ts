import { distance } from 'fastest-levenshtein';
import { LABEL_NAMES } from '../protocol/labels';

/** `task` is a setting before the first pair, and plain data within one. */
export type Scope = 'settings' | 'pair';

/** The fields that an annotator can give as `field@name`. */
export const VOTE_NAMES: readonly string[] = [...LABEL_NAMES, 'note', 'unsure', 'skip'];

export const KNOWN_NAMES: Record<Scope, readonly string[]> = {
  pair: ['T', 'H', ...VOTE_NAMES, 'confirmed', 'T-tree', 'H-tree'],
  settings: ['language', 'counts', 'model', 'annotator', 'task', 'machines', 'suggestions', 'guidelines', 'imported'],
};

const byLowerCase = (names: readonly string[]): [string, string][] => names.map((name) => [name.toLowerCase(), name]);

const SPELLINGS: Record<Scope, Map<string, string>> = {
  pair: new Map([...byLowerCase(KNOWN_NAMES.pair), ['text', 'T'], ['premise', 'T'], ['hypothesis', 'H']]),
  settings: new Map(byLowerCase(KNOWN_NAMES.settings)),
};
const SIGNED_NAMES: Record<Scope, Set<string>> = {
  pair: new Set(VOTE_NAMES.flatMap((name) => [name, `first-${name}`])),
  settings: new Set(['suggestions']),
};

const LONGEST_NAME = 80;
const MOST_REMEMBERED = 1000;

/** A file asks about the same few names for every pair. */
export function remembered<T>(answer: (name: string, scope: Scope) => T): (name: string, scope: Scope) => T {
  const answers = { pair: new Map<string, T>(), settings: new Map<string, T>() };
  return (name, scope) => {
    const known = answers[scope];
    if (known.has(name)) return known.get(name) as T;
    if (name.length > LONGEST_NAME) return answer(name, scope);
    if (known.size >= MOST_REMEMBERED) known.clear();
    // A slice would keep its whole file in memory.
    const copy = structuredClone(name);
    return known.set(copy, answer(copy, scope)).get(copy) as T;
  };
}

/** An annotator's name as it is compared and written, or undefined if it is not letters, digits, `-` and `_`. */
export function readAnnotator(text: string): string | undefined {
  const name = text.trim().normalize().toLowerCase();
  return name === '' || /[^\p{L}\p{M}\p{N}_-]/u.test(name) ? undefined : name;
}

/** For a name that stands alone, where a blank cannot mean anything else: "Ana Silva" is `ana-silva`. */
export const readFullName = (text: string): string | undefined => readAnnotator(text.trim().replace(/\s+/g, '-'));

/** `first-entails@ana` is Ana's first vote on `entails`. */
export function splitName(name: string): { base: string; annotator?: string; isFirst: boolean } {
  const at = name.indexOf('@');
  if (at < 0) return { base: name, isFirst: false };
  const isFirst = name.startsWith('first-');
  return { base: name.slice(isFirst ? 'first-'.length : 0, at), annotator: name.slice(at + 1), isFirst };
}

/** The canonical spelling of one of our names, or undefined for any other. */
export const knownName = remembered(findKnownName);

function findKnownName(typed: string, scope: Scope): string | undefined {
  const at = typed.indexOf('@');
  if (at < 0) return SPELLINGS[scope].get(typed.toLowerCase());
  const base = typed.slice(0, at).trim().toLowerCase();
  const annotator = readAnnotator(typed.slice(at + 1));
  return annotator !== undefined && SIGNED_NAMES[scope].has(base) ? `${base}@${annotator}` : undefined;
}

/** What people call our labels elsewhere. */
const OTHER_WORDS = new Map([
  ['label', 'entails'],
  ['gold_label', 'entails'],
  ['entailment', 'entails'],
  ['generality', 'general'],
]);

/** The known name that an unknown one was probably meant to be. */
export const nearMiss = remembered(findNearMiss);

function findNearMiss(typed: string, scope: Scope): string | undefined {
  if (typed.length > LONGEST_NAME) return undefined;
  const { base, annotator, isFirst } = splitName(typed.toLowerCase());
  const meant = (scope === 'pair' ? OTHER_WORDS.get(base) : undefined) ?? closest(base.trim(), SPELLINGS[scope]);
  if (meant === undefined || annotator === undefined) return meant;
  const mended = annotator.trim().replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  return mended === '' ? meant : knownName(`${isFirst ? 'first-' : ''}${meant}@${mended}`, scope);
}

/** The value of the spelling that `typed` is a slip of. Short words have too many real neighbours to allow much. */
export function closest<T>(typed: string, spellings: ReadonlyMap<string, T>): T | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  for (const [spelling, value] of spellings) {
    if (spelling.length < 3 || Math.abs(spelling.length - typed.length) > 2) continue;
    const edits = distance(typed, spelling);
    const isSlip =
      spelling.length > 4 ? edits <= (spelling.length > 6 ? 2 : 1) : edits <= 1 && typed[0] === spelling[0];
    if (isSlip || (edits === 2 && letters(typed) === letters(spelling))) return value;
  }
  return undefined;
}
