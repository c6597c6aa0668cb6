// One pick list that shows a job's options with their values. Enter on the first row runs it.
import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import { plainText } from '../plain-text';

export interface Entry {
  label: string;
  value: string;
  /** What it is for, or an example. */
  help: string;
  /** Shown in place of an empty value. */
  empty?: string;
  /** Each value that it can have, with a few words on it. */
  choices?: Readonly<Record<string, string>>;
  isValid?(text: string): boolean;
}

export const isCount = (text: string): boolean => /^(?:[1-9]\d{0,8})?$/.test(text);
export const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));
export const isName = (text: string): boolean => /^[\p{L}\p{M}\p{N}_-]*$/u.test(text);

export const conditionsIn = (text: string): string[] => text.split(';').filter((condition) => condition.trim() !== '');

export const FILTER: Entry = {
  label: 'Only pairs with',
  value: '',
  empty: 'any fields',
  help: 'Conditions such as entails=yes; source!=news; general= (for none)',
  isValid: (text) => conditionsIn(text).every((condition) => /\S.*=/.test(condition)),
};

export const SEED: Entry = {
  label: 'Seed',
  value: '1',
  help: 'A whole number, for the random choices',
  isValid: isCount,
};

/** Undefined if the user backs out. */
export async function askFor(title: string, entry: Entry): Promise<string | undefined> {
  const { label, value, help, choices } = entry;
  const options = { title: `${title}: ${label}`, ignoreFocusOut: true };
  if (choices) {
    const items = Object.entries(choices).map(([choice, description]) => ({ label: choice, description }));
    return (await window.showQuickPick(items, { ...options, placeHolder: help }))?.label;
  }
  const validateInput = (text: string): string | null => (entry.isValid?.(text.trim()) === false ? help : null);
  return (await window.showInputBox({ ...options, value, prompt: help, validateInput }))?.trim();
}

export async function fillForm<Key extends string>(
  title: string,
  action: string,
  entries: Record<Key, Entry>,
): Promise<Record<Key, string> | undefined> {
  const keys = Object.keys(entries) as Key[];
  const values = Object.fromEntries(keys.map((key) => [key, entries[key].value])) as Record<Key, string>;
  for (;;) {
    const items: (QuickPickItem & { key?: Key })[] = [
      { label: `$(check) ${plainText(action)}` },
      { label: 'or first change', kind: QuickPickItemKind.Separator },
      ...keys.map((key) => ({
        key,
        label: `${entries[key].label}:`,
        description: plainText(values[key] || (entries[key].empty ?? 'none')),
      })),
    ];
    const picked = await window.showQuickPick(items, { title, ignoreFocusOut: true });
    if (picked?.key === undefined) return picked && values;
    const { key } = picked;
    values[key] = (await askFor(title, { ...entries[key], value: values[key] })) ?? values[key];
  }
}
