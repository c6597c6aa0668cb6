// The `confirmed` field: `entails=no general=H`.
import type { LabelName } from '../protocol/labels';
import { goldLabel, isLabelName, readLabel } from './labels';
import { fieldValue, type Pair } from './pair';

type Confirmations = Map<LabelName, string>;

/** Undefined if any of it is unreadable. */
export function readConfirmed(text: string): Confirmations | undefined {
  const [before, ...rest] = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .split(/\b(entails|general|kind) ?=/);
  const confirmations: Confirmations = new Map();
  for (let i = 0; i < rest.length; i += 2) {
    const name = rest[i];
    if (!isLabelName(name)) return undefined;
    const value = readLabel(name, rest[i + 1].replace(/[,;] ?$/, ''));
    if (value === undefined) return undefined;
    confirmations.set(name, value);
  }
  return before.trim() === '' ? confirmations : undefined;
}

export function confirmationsOf(pair: Pair): Confirmations {
  return readConfirmed(fieldValue(pair.fields, 'confirmed') ?? '') ?? new Map<LabelName, string>();
}

export function writeConfirmed(confirmations: Confirmations): string {
  return [...confirmations].map(([name, value]) => `${name}=${value.replaceAll(' ', '')}`).join(' ');
}

/** A confirmation holds only while the gold label keeps its value. */
export function isConfirmed(pair: Pair, name: LabelName): boolean {
  const gold = goldLabel(pair, name);
  return gold !== undefined && confirmationsOf(pair).get(name) === gold;
}

/** The text of `confirmed` once this value is confirmed too. */
export function confirming(pair: Pair, name: LabelName, value: string): string {
  return writeConfirmed(confirmationsOf(pair).set(name, value));
}
